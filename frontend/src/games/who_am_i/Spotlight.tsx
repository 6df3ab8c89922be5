import { type ReactNode, useState } from "react";

import type { WhoAmITurn, WhoAmIView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Face } from "./Face";
import styles from "./Spotlight.module.css";
import { Turns } from "./Turns";

const MOST_CLUES = 4;

/** The answers given since this page opened. A view holds only the viewer's own, and a watcher has none. */
function useHeard({ asked }: WhoAmIView): WhoAmITurn[] {
  const [heard, setHeard] = useState<WhoAmITurn[]>([]);
  if (asked?.answer && heard[0]?.number !== asked.number) setHeard([asked, ...heard]);
  return heard;
}

/** For whoever watches: the player whose turn it is, what they say, and what they have found out so far. */
export function Spotlight({ game, children }: { game: WhoAmIView; children: ReactNode }) {
  const { nameOf } = useRoom();
  const heard = useHeard(game);
  // Before the first turn, it is whoever's note is still being written.
  const note = game.notes.find(({ seat, written }) => (game.turn === null ? !written : seat === game.turn));
  const clues = heard.filter(({ seat, number }) => seat === game.turn && number !== game.asked?.number);
  return (
    <div className={styles.spotlight}>
      {note && (
        <div key={note.seat} className={styles.star} aria-hidden>
          <Face note={note} />
        </div>
      )}
      <div className={styles.speech} data-spoken={game.turn !== null}>
        {children}
      </div>
      {game.settings.history && clues.length > 0 && (
        <div className={styles.clues}>
          <Turns turns={clues.slice(0, MOST_CLUES)} nameOf={nameOf} />
        </div>
      )}
    </div>
  );
}
