import { Check } from "lucide-react";
import { type CSSProperties, useState } from "react";
import useSWR from "swr";

import { requestJson, roomPath } from "../../net/http";
import type { Effort, WorkInProgress } from "../../net/protocol";
import { Avatar, seatColour } from "../../ui/Avatar";
import { useRoom } from "../context";
import { useTurningPages } from "../screen/useTurningPages";
import { doodle, handwriting } from "./scribble";
import styles from "./Studio.module.css";

const LOOK_MS = 1500;
/** However many watch on their own devices, they ask about 20 times a second between them. */
const MS_PER_WATCHER = 50;
/** The effort at which a scribble is half drawn. */
const HALFWAY = { drawing: 25, writing: 4 };

/** The rows that share out so many sheets over a floor that is about `ratio` times as wide as it is deep. */
const rowsFor = (count: number, ratio: number) => Math.max(1, Math.round(Math.sqrt(count / ratio)));

function gridOf(count: number): CSSProperties {
  const shapes = Object.entries({ wide: rowsFor(count, 2.4), narrow: rowsFor(count, 0.9) });
  return Object.fromEntries(
    shapes.flatMap(([shape, rows]) => [
      [`--${shape}-down`, rows],
      [`--${shape}-across`, Math.max(1, Math.ceil(count / rows))],
    ]),
  );
}

function Worker({ seat, done, draws, effort, seed }: Effort & { seed: number }) {
  const { nameOf } = useRoom();
  const [first] = useState(effort);
  const drawn = done ? 1 : effort / (effort + (draws ? HALFWAY.drawing : HALFWAY.writing));
  const marks = draws ? doodle(seed) : handwriting(seed);
  return (
    <li className={styles.worker} data-done={done}>
      <svg viewBox="0 0 60 40" className={styles.paper} aria-hidden>
        {effort > 0 &&
          [undefined, seatColour(seat)].map((stroke, layer) => (
            <path key={layer} d={marks} pathLength="1" style={{ stroke, strokeDashoffset: 1 - drawn }} />
          ))}
      </svg>
      {done && <Check className={styles.tick} aria-hidden />}
      {/* A new key starts the bobbing again. */}
      <span key={effort} className={styles.face} data-busy={effort !== first && !done}>
        <Avatar seat={seat} mood={done ? "happy" : "calm"} />
      </span>
      <bdi>{nameOf(seat)}</bdi>
    </li>
  );
}

/**
 * For whoever watches while others work in private: each of them at a sheet, whose scribble grows as they really work.
 * It takes the height that is left in a flex column.
 */
export function Studio() {
  const { connection, room, game, you } = useRoom();
  const { code, token } = connection;
  const step = game?.step ?? 0;
  const look = () => requestJson<WorkInProgress>(`${roomPath(code)}/work`, { token });
  const wait = you.role === "screen" ? LOOK_MS : Math.max(LOOK_MS, room.seats.length * MS_PER_WATCHER);
  const { data } = useSWR(["work", token, step], look, { refreshInterval: wait, dedupingInterval: 0 });
  const work = data?.work ?? [];
  const floor = useTurningPages<HTMLDivElement>();
  return (
    <div ref={floor} className={styles.floor} data-many={work.length > 6}>
      <ul className={styles.studio} style={gridOf(work.length)} aria-hidden>
        {work.map((each) => (
          <Worker key={`${step} ${each.seat}`} {...each} seed={each.seat * 31 + step} />
        ))}
      </ul>
    </div>
  );
}
