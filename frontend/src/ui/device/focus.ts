import { useEffect, useRef } from "react";

/** Whether a key press belongs to a text box or a dialog. */
export function isBusy(element: EventTarget | null): boolean {
  return element instanceof Element && element.closest("input, textarea, select, dialog") !== null;
}

/** Moves the focus to what the player is asked to use, unless they are in a dialog or a text box. */
export function useFocusOnArrival<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useEffect(() => {
    // A phone's keyboard is never raised unasked.
    const raisesKeyboard =
      target.current instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches;
    if (!isBusy(document.activeElement) && !raisesKeyboard) target.current?.focus();
  }, []);
  return target;
}
