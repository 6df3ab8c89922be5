import { useEffect, useRef } from "react";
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

  const row = useRef<HTMLDivElement>(null);
  // The row slides to the chosen game, and the page stays where it is.
  useEffect(() => {
    const own = row.current!.getBoundingClientRect();
    const card = row.current!.querySelector("[data-chosen=true]")?.getBoundingClientRect() ?? own;
    if (card.left < own.left || card.right > own.right)
      row.current!.scrollBy({ left: card.left + card.width / 2 - own.left - own.width / 2 });
  }, [chosen]);

  return (
    <>
      <h2>{title}</h2>
      <div
        ref={row}
        className={styles.picker}
        role="radiogroup"
        aria-label={title}
        tabIndex={you.host ? undefined : 0}
      >
        {offered.map(({ kind }) => (
          <label key={kind} data-chosen={kind === chosen}>
            <input
              type="radio"
              name="game"
              value={kind}
              disabled={!you.host}
              checked={kind === chosen}
              onChange={() => send({ type: "setup", game: kind })}
            />
            <GameBadge kind={kind} />
            {t("name", { ns: kind })}
          </label>
        ))}
      </div>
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
