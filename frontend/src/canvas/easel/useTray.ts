import { type KeyboardEvent, type MouseEvent, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";

export type Tray = "tools" | "colours" | "moreColours";

/** Which tray of a toolbar is open. It shuts at a choice, at Escape, and at a press anywhere else. */
export function useTray() {
  const [open, setOpen] = useState<Tray>();
  const opener = useRef<HTMLElement>(undefined);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    function shutFromOutside({ target }: Event) {
      if (!(target as Element).closest("[data-trays], [data-opens]")) setOpen(undefined);
    }
    addEventListener("pointerdown", shutFromOutside, listening);
    return () => listening.abort();
  }, [open]);

  function shut() {
    if (!open) return;
    // The opener may lie under the tray, and takes the focus only once that has gone.
    flushSync(() => setOpen(undefined));
    opener.current?.focus();
  }

  const openerOf = (tray: Tray) => ({
    "data-opens": tray,
    "aria-expanded": open === tray,
    onClick({ currentTarget }: MouseEvent<HTMLElement>) {
      if (!(open && currentTarget.closest("[data-trays]"))) opener.current = currentTarget;
      setOpen(open === tray ? undefined : tray);
    },
  });
  const onKeyDown = (event: KeyboardEvent) => event.key === "Escape" && shut();
  return { open, shut, openerOf, onKeyDown };
}
