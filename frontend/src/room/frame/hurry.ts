import type { Game } from "../../net/protocol";
import { useSecondsUntil } from "../context";

export const HURRY_SECONDS = 10;

/** A short phase is no reason to hurry, and nor is a `result` on show, however long. */
export function isHurry({ deadline, since, phase }: Game, secondsLeft: number): boolean {
  if (phase === "result") return false;
  return secondsLeft <= HURRY_SECONDS && deadline !== null && deadline - since > 1.5 * HURRY_SECONDS * 1000;
}

/** The seconds left in the phase, once it is time to hurry. */
export function useHurry(game: Game | null): number | null {
  const seconds = useSecondsUntil(game?.deadline ?? null);
  return game && seconds !== null && isHurry(game, seconds) ? seconds : null;
}
