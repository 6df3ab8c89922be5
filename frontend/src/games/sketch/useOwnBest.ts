import { useScoreToBeat } from "../../memory/bests";
import type { SketchView } from "../../net/protocol";
import { useRoom } from "../../room/context";

/** The game as this seat sees it: whoever draws a sprint plays against their own best, from any room. */
export function useOwnBest(game: SketchView): SketchView {
  const { you } = useRoom();
  const best = useScoreToBeat(game.kind, game.since);
  if (!game.settings.sprint || game.drawer !== you.seat) return game;
  return { ...game, teams: game.teams!.map((team) => ({ ...team, to_beat: best })) };
}
