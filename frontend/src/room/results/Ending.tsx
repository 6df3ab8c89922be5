import { type ReactNode, useEffect, useRef } from "react";

import type { Game } from "../../net/protocol";
import { Confetti } from "../../ui/Confetti";
import { isBusy } from "../../ui/device/focus";
import { playSound } from "../../ui/device/sound";
import { useRoom } from "../context";
import type { SummaryProps } from "../game/contract";
import { useScreens } from "../game/registry";
import { Outcome } from "./Outcome";

export function useSummaryProps(game: Game): SummaryProps<Game> {
  const { room } = useRoom();
  const players = room.seats.filter((seat) => seat.playing);
  return { game, summaryKey: game.summary!, seats: [...players, ...room.removed] };
}

/** Holds the results back for as long as the game has a closing show to put on. */
export function AfterShow({ game, children }: { game: Game; children: ReactNode }) {
  const { Show } = useScreens(game.kind);
  const summary = useSummaryProps(game);
  if (!Show) return children;
  return (
    <Show key={game.step} {...summary}>
      {children}
    </Show>
  );
}

/** The game's screen has gone, and the focus with it. A screen reader goes on from the heading of the results. */
function useFocusOnHeading(wanted: boolean) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const heading = holder.current!.querySelector<HTMLElement>("h1, h2");
    if (!wanted || !heading || isBusy(document.activeElement)) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [wanted]);
  return holder;
}

/** The game's own finale, or else the podium. */
export function Ending({ game }: { game: Game }) {
  const { room, you } = useRoom();
  const { Finale } = useScreens(game.kind);
  const summary = useSummaryProps(game);
  useEffect(() => playSound("fanfare"), []);
  // A big screen's panes stop turning under the focus.
  const holder = useFocusOnHeading(you.role !== "screen");
  return (
    <div ref={holder} style={{ display: "contents" }}>
      {Finale ? (
        <Finale {...summary} />
      ) : (
        <>
          <Outcome game={game} seats={room.seats.filter((seat) => seat.playing)} own={you.seat} />
          <Confetti />
        </>
      )}
    </div>
  );
}
