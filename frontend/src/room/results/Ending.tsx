import { type ReactNode, useEffect } from "react";

import type { Game } from "../../net/protocol";
import { Confetti } from "../../ui/Confetti";
import { playSound } from "../../ui/sound";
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

/** The game's own finale, or else the podium. */
export function Ending({ game }: { game: Game }) {
  const { room, you } = useRoom();
  const { Finale } = useScreens(game.kind);
  const summary = useSummaryProps(game);
  useEffect(() => playSound("fanfare"), []);
  if (Finale) return <Finale {...summary} />;
  return (
    <>
      <Outcome game={game} seats={room.seats.filter((seat) => seat.playing)} own={you.seat} />
      <Confetti />
    </>
  );
}
