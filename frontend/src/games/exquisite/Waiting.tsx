import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import type { ExquisiteView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Studio } from "../../room/work/Studio";
import { Avatar } from "../../ui/Avatar";
import { Note } from "../../ui/Layout";
import { type Part, PARTS } from "./paper";
import styles from "./Waiting.module.css";

const DOODLES: Record<Part, string> = {
  head: "M31 40v-7c-16-5-13-25 4-25s20 20 4 25v7M26 11l-5-7M44 11l5-7M30 18v2M40 18v2M30 25q5 4 10 0",
  body: "M31 0v4c-13 4-15 24-4 36M39 0v4c13 4 15 24 4 36M22 14Q12 18 9 8M48 14q10 0 12 11M35 14v1M35 22v1M35 30v1",
  feet: "M27 0q3 12 0 25c-12-1-14 9-8 9h13l3-26 3 26h13c6 0 4-10-8-9q-3-13 0-25",
};

/** A sheet in three, which shows how far the figures have come. */
function Progress({ part }: { part: Part }) {
  const reached = PARTS.indexOf(part);
  return (
    <div className={styles.paper} aria-hidden>
      {PARTS.map((each, place) => (
        <div key={each} data-state={place < reached ? "folded" : place === reached ? "open" : "blank"}>
          <svg viewBox="0 0 70 40">
            <path d={DOODLES[each]} pathLength="1" />
          </svg>
        </div>
      ))}
    </div>
  );
}

/** For whoever has no sheet open: an artist who is done, a player who sits out a repeat, or a watcher. */
export function Waiting({ game, part, children }: { game: ExquisiteView; part: Part; children?: ReactNode }) {
  const { t } = useTranslation("exquisite");
  const { you, nameOf } = useRoom();
  if (game.figure === null) {
    return (
      <div className={styles.waiting} data-watching>
        <h2>{t(`waiting.${part}`)}</h2>
        <Studio />
        <Note>{t(game.repeat ? "waiting.repeat" : "waiting.secret")}</Note>
      </div>
    );
  }
  return (
    <div className={styles.waiting}>
      <Progress part={part} />
      <div className={styles.words}>
        <h2>{t(game.done.includes(you.seat) ? "waiting.handedIn" : `waiting.${part}`)}</h2>
        <Note>{t(game.repeat ? "waiting.repeat" : "waiting.secret")}</Note>
        <div className={styles.artists} data-crowded={game.drawing.length > 6}>
          <h3>{t("waiting.artists")}</h3>
          <ul>
            {game.drawing.map((seat) => (
              <li key={seat}>
                <Avatar seat={seat} />
                <bdi>{nameOf(seat)}</bdi>
              </li>
            ))}
          </ul>
        </div>
        {children}
      </div>
    </div>
  );
}
