/** A visitor's own best scores. A game is known by its kind and the moment `at` which it ended. */
import { changeMemory, useMemory } from "./store";

export function noteScore(kind: string, score: number, at: number): void {
  changeMemory(({ bests }) => {
    const beaten = bests?.[kind]?.score;
    return score > (beaten ?? 0) ? { bests: { ...bests, [kind]: { score, at, beaten } } } : {};
  });
}

/** What a game had to beat. It is the same once that game's own score has been noted, and after a reload. */
export function useScoreToBeat(kind: string, at: number): number | undefined {
  const best = useMemory(({ bests }) => bests?.[kind]);
  return best?.at === at ? best.beaten : best?.score;
}
