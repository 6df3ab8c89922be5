import type { Pace } from "./display";

/** A little over the time between chunks, so that a line is still moving when the next comes. */
const FLOW_MS = 60;
/** More steps than this behind is a catch-up, not a line being drawn. */
const MAX_FLOW_STEPS = 200;

const REPLAY_STEPS_PER_MS = 0.15;
const MIN_REPLAY_MS = 1200;
const MAX_REPLAY_MS = 4000;

export const atOnce: Pace = () => Infinity;

/** Spreads the points of each chunk over the frames until the next is due. */
export function flowing(): Pace {
  let known: number | undefined;
  let reached = 0;
  let rate = 0;
  return (painted, total, elapsedMs) => {
    if (total !== known) {
      const catchingUp = known === undefined || total < known || total - painted > MAX_FLOW_STEPS;
      reached = catchingUp ? total : Math.max(reached, painted);
      rate = Math.max(1, total - reached) / FLOW_MS;
      known = total;
    }
    reached = Math.min(total, reached + rate * elapsedMs);
    return Math.ceil(reached);
  };
}

export function replayMs(steps: number): number {
  return Math.min(MAX_REPLAY_MS, Math.max(MIN_REPLAY_MS, steps / REPLAY_STEPS_PER_MS));
}

/** Draws the whole picture again in a few seconds. */
export function replaying(): Pace {
  let playedMs = 0;
  return (_painted, total, elapsedMs) => {
    playedMs += elapsedMs;
    return Math.ceil((total * playedMs) / replayMs(total));
  };
}
