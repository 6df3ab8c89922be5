import { Clock, Users } from "lucide-react";
import { useTranslation } from "react-i18next";

import { useAbout } from "../../net/queries";
import { emblems, games } from "../../room/game/registry";
import { Note } from "../../ui/Layout";
import styles from "./GameCards.module.css";
import { usePictures } from "./usePictures";

async function loadEmblems() {
  (await import("../../games/emblems")).installEmblems();
  return emblems;
}

function Players({ kind }: { kind: string }) {
  const { t } = useTranslation("room");
  const card = useAbout()?.games.find((game) => game.kind === kind);
  if (!card) return null;
  const { min_players: least, max_players: most } = card;
  const label = t(most ? "lobby.playerRange" : "lobby.playersFrom", { least, most });
  return (
    <span role="img" aria-label={label} title={label}>
      <Users size="1.1em" />
      <bdi dir="ltr">{most ? `${least}–${most}` : `${least}+`}</bdi>
    </span>
  );
}

export function GameCards({ busy, onPick }: { busy: boolean; onPick: (kind: string) => void }) {
  const { t, i18n } = useTranslation();
  const pictures = usePictures("emblems", loadEmblems);
  const length = new Intl.NumberFormat(i18n.language, { style: "unit", unit: "minute" });
  return (
    <ul className={styles.games} aria-label={t("home.games")}>
      {games.map(({ kind, colour, minutes }) => {
        const Emblem = pictures?.get(kind);
        return (
          <li key={kind}>
            <div className={styles.picture} style={{ background: colour }}>
              {Emblem && <Emblem />}
            </div>
            <h2>
              <button type="button" title={t("home.openFor")} disabled={busy} onClick={() => onPick(kind)}>
                {t("name", { ns: kind })}
              </button>
            </h2>
            <Note>{t("tagline", { ns: kind })}</Note>
            <p className={styles.facts}>
              <Players kind={kind} />
              <span>
                <Clock size="1.1em" aria-hidden />
                {length.format(minutes)}
              </span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
