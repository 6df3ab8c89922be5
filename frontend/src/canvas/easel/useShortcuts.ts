import { useEffect, useEffectEvent, useRef } from "react";

import { isLetter, WORD_GAP_MS } from "../../ui/device/typing";
import { isForField, type Shortcut, shortcutFor } from "../input/keys";
import type { Kit } from "../tools";

/** Keys that came close together, and the kit as it was before them. */
interface Burst {
  kit: Kit;
  lastAt: number;
  isTyping: boolean;
}

/**
 * Takes the easel's keys, and marks each that it took as handled. One letter that is no shortcut shows that a
 * line is being typed: the kit goes back to what it was, and the rest of the line is left alone.
 */
export function useShortcuts(active: boolean, kit: Kit, obey: (shortcut: Shortcut) => void): void {
  const burst = useRef<Burst>(undefined);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isForField(event)) return;
    const shortcut = shortcutFor(event);
    const going =
      burst.current && event.timeStamp - burst.current.lastAt < WORD_GAP_MS ? burst.current : undefined;
    if (isLetter(event) || (going && event.key === " ")) {
      const { kit: before = kit, isTyping = false } = going ?? {};
      burst.current = { kit: before, lastAt: event.timeStamp, isTyping: isTyping || !shortcut };
      if (burst.current.isTyping) return obey({ change: () => before });
    }
    if (!shortcut) return;
    event.preventDefault();
    obey(shortcut);
  });

  useEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    addEventListener("keydown", (event) => onKey(event), first);
    addEventListener("pointerdown", () => (burst.current = undefined), first);
    return () => listening.abort();
  }, [active]);
}
