import clsx from "clsx";
import { Eye } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";

import { CROWD } from "../../net/crowd";
import type { Seat } from "../../net/protocol";
import { Avatar, type Mood } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { ComputerMark } from "../computers/ComputerMark";
import { useRoom } from "../context";
import { useScreens } from "../game/registry";
import { lowestShown } from "../people/leaders";
import { usePinnedRows } from "../screen/usePinnedRows";
import { useTurningPages } from "../screen/useTurningPages";
import styles from "./Leaderboard.module.css";
import { Overtaking } from "./Overtaking";
import { Score } from "./Score";

/** On a big screen, the places that stay in sight while the rest take turns. */
const PINNED = 3;
/** So few players get large rows there. */
const ROOMY_UP_TO = 8;
/** One score can move everyone's place, so a crowd's list is folded to these, you, and whoever is on. */
const LEADERS = 10;

/** What a game has to say about a player just now. */
export interface SeatMark {
  /** A small icon on the player's face, and what it means. */
  icon?: ReactNode;
  label?: string;
  tone?: "active" | "good";
  mood?: Mood;
  /** Points just earned. */
  gain?: number;
}

export function byPlace(a: { place: number | null }, b: { place: number | null }): number {
  return (a.place ?? 0) - (b.place ?? 0);
}

interface PlayerProps {
  seat: Seat;
  mark: SeatMark;
  mine: boolean;
  placed: boolean;
  isTv: boolean;
}

/** A game makes its marks afresh for each view. The label stands for the icon, which it describes. */
function looksTheSame(a: PlayerProps, b: PlayerProps): boolean {
  const marks = ["label", "tone", "mood", "gain"] as const;
  return (
    a.seat === b.seat &&
    a.mine === b.mine &&
    a.placed === b.placed &&
    marks.every((key) => a.mark[key] === b.mark[key]) &&
    (a.mark.icon === b.mark.icon || (!!a.mark.label && !!a.mark.icon && !!b.mark.icon))
  );
}

const Player = memo(function Player({ seat, mark, mine, placed, isTv }: PlayerProps) {
  const { t } = useTranslation("room");
  const scored = seat.place !== null;
  return (
    <li
      className={clsx(styles.player, mine && styles.own, mark.tone && styles[mark.tone])}
      data-seat={seat.id}
    >
      {scored && placed && (
        <span
          className={styles.place}
          role="img"
          aria-label={t("place", { count: seat.place!, ordinal: true })}
        >
          {seat.place}
        </span>
      )}
      <span className={styles.face}>
        <Avatar seat={seat.id} mood={seat.connected ? mark.mood : "asleep"} />
        {mark.icon && (
          <span className={styles.mark} role="img" aria-label={mark.label} title={mark.label}>
            {mark.icon}
          </span>
        )}
      </span>
      <span className={styles.who}>
        <span className={clsx(styles.name, mine && styles.mine)}>
          <bdi>{seat.name}</bdi>
          <ComputerMark seat={seat} />
          {mine && <small> {t("people.you")}</small>}
        </span>
        <span className={styles.score} data-gained={!!mark.gain}>
          {scored && <Score value={seat.score} rolls={isTv} />}
          {!!mark.gain && <b className={styles.gain}>+{mark.gain}</b>}
          {!seat.connected && <span>{t("people.away")}</span>}
        </span>
      </span>
    </li>
  );
}, looksTheSame);

export function Leaderboard({ markOf }: { markOf?: (seat: Seat) => SeatMark | undefined }) {
  const { t } = useTranslation("room");
  const { room, you, game } = useRoom();
  const { leadersOnly } = useScreens(game!.kind);
  const isTv = you.role === "screen";
  const pane = useTurningPages<HTMLElement>(isTv);
  const all = room.seats.filter((seat) => seat.playing).sort(byPlace);
  const lowest = lowestShown(all, leadersOnly);
  const isPlaced = (seat: Seat) => (seat.place ?? 0) <= lowest;
  const players = all.filter((seat) => isPlaced(seat) || seat.id === you.seat);
  usePinnedRows(pane, isTv && players[0]?.score ? PINNED : 0);
  const [unfolded, setUnfolded] = useState(false);
  const foldable = players.length > CROWD && !isTv;
  const folded = foldable && !unfolded;
  const listed = players.filter(
    (seat, index) => !folded || index < LEADERS || seat.id === you.seat || markOf?.(seat)?.tone === "active",
  );
  const watching = room.seats.filter((seat) => !seat.playing && seat.connected).length;
  return (
    <section
      ref={pane}
      className={styles.board}
      aria-label={t("people.players")}
      tabIndex={0}
      data-roomy={players.length <= ROOMY_UP_TO}
    >
      <Overtaking order={isTv ? players.map(({ id }) => id).join() : null}>
        {listed.map((seat) => (
          <Player
            key={seat.id}
            seat={seat}
            mark={markOf?.(seat) ?? {}}
            mine={seat.id === you.seat}
            placed={isPlaced(seat)}
            isTv={isTv}
          />
        ))}
      </Overtaking>
      {foldable && (
        <Button
          size="small"
          className={styles.all}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(folded)}
        >
          {t("people.count", { count: players.length })}
        </Button>
      )}
      {watching > 0 && (
        <p className={styles.watching}>
          <Eye size="1.1em" aria-hidden /> {t("people.watching", { count: watching })}
        </p>
      )}
    </section>
  );
}
