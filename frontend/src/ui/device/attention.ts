import { useEffect, useState } from "react";

const TOUCHES = ["pointerdown", "keydown", "focus"];
const ATTENTION_MS = 30 * 60_000;
/** A longer timeout would fire at once. */
const LONGEST_MS = 2 ** 31 - 1;

/** Calls `onQuiet` once nobody has touched the page, or called `stir`, for `ms`. */
export function watchForQuiet(ms: number, onQuiet: () => void, onStir?: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function stir() {
    clearTimeout(timer);
    timer = setTimeout(onQuiet, Math.min(ms, LONGEST_MS));
    onStir?.();
  }
  function stop() {
    clearTimeout(timer);
    TOUCHES.forEach((touch) => removeEventListener(touch, stir, true));
  }
  TOUCHES.forEach((touch) => addEventListener(touch, stir, true));
  stir();
  return { stir, stop };
}

/** How often to poll: never, on a page that was left open, so that the server can sleep. */
export function usePolling(ms: number): number {
  const [isLeft, setLeft] = useState(false);
  useEffect(
    () =>
      watchForQuiet(
        ATTENTION_MS,
        () => setLeft(true),
        () => setLeft(false),
      ).stop,
    [],
  );
  return isLeft ? 0 : ms;
}
