import { useTranslation } from "react-i18next";

import { useAbout } from "../../net/queries";
import { Note } from "../../ui/Layout";
import { SittingOut } from "../computers/Computers";
import { useRoom } from "../context";
import { GameBadge } from "../game/GameBadge";
import { games } from "../game/registry";
import styles from "./GamePicker.module.css";

export function GamePicker() {
  const { t } = useTranslation("room");
  const { room, you, send, nameOf } = useRoom();
  const chosen = room.setup.game;
  const cards = useAbout()?.games;
  const card = cards?.find((game) => game.kind === chosen);
  const offered = games.filter(
    ({ kind }) => kind === chosen || (cards?.some((game) => game.kind === kind) ?? true),
  );
  const title = you.host ? t("lobby.pick") : t("lobby.hostPicks", { name: nameOf(room.host) });

  return (
    <>
      <h2>{title}</h2>
      <fieldset className={styles.picker} disabled={!you.host} aria-label={title}>
        {offered.map(({ kind }) => (
          <label key={kind} data-chosen={kind === chosen}>
            <input
              type="radio"
              name="game"
              value={kind}
              checked={kind === chosen}
              onChange={() => send({ type: "setup", game: kind })}
            />
            <GameBadge kind={kind} />
            {t("name", { ns: kind })}
          </label>
        ))}
      </fieldset>
      <div className={styles.chosen}>
        <h3>{t("tagline", { ns: chosen })}</h3>
        {card && (
          <Note>
            {t(card.max_players ? "lobby.playerRange" : "lobby.playersFrom", {
              least: room.setup.min_players,
              most: card.max_players,
            })}
          </Note>
        )}
      </div>
      <SittingOut />
    </>
  );
}
