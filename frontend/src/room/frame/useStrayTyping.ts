import { type RefObject, useEffect } from "react";

import { isLetter, WORD_GAP_MS } from "../../ui/device/typing";

/**
 * A button keeps the focus once it has been used, and the first space of the next line would press it again.
 * So a letter takes the focus off the bar's buttons. Where the chat is the only place to type, it goes to the chat
 * box, after any letters just before it that the easel took for shortcuts.
 */
export function useStrayTyping(frame: RefObject<HTMLElement | null>, toChat: boolean): void {
  useEffect(() => {
    let taken = "";
    let takenAt = -Infinity;

    function onKeyDown(event: KeyboardEvent) {
      const focused = event.target as HTMLElement;
      if (event.timeStamp - takenAt >= WORD_GAP_MS) taken = "";
      const isTyped = isLetter(event) || (taken !== "" && event.key === " ");
      if (!isTyped || focused.closest("dialog, input, textarea, select")) return;
      if (focused.closest("header")) focused.blur();
      if (event.defaultPrevented) {
        taken += event.key;
        takenAt = event.timeStamp;
        return;
      }
      const box =
        toChat && frame.current?.querySelector<HTMLInputElement>("input[name=say]:enabled:not([hidden] *)");
      if (box) typeInto(box, taken);
      taken = "";
    }

    const listening = new AbortController();
    document.addEventListener("keydown", onKeyDown, listening);
    document.addEventListener("pointerdown", () => (taken = ""), listening);
    return () => listening.abort();
  }, [frame, toChat]);
}

function typeInto(box: HTMLInputElement, text: string): void {
  box.focus();
  if (!text) return;
  box.setRangeText(text, box.value.length, box.value.length, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
