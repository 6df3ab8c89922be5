import { useEffect, useRef } from "react";

import { isPageRightToLeft } from "../../ui/language/bidi";

const PAGE_MS = 7000;

/** Pages overlap, so that a row that one cuts is whole on the next. */
function nextPage(offset: number, shown: number, whole: number): number {
  return offset + shown >= whole - 1 ? 0 : offset + shown * 0.8;
}

/** Nobody can scroll a TV, so a pane turns its own pages, round and round, except under a pointer or the focus. */
export function useTurningPages<Pane extends HTMLElement>(isTv = true) {
  const pane = useRef<Pane>(null);
  useEffect(() => {
    if (!isTv) return;
    const timer = setInterval(() => {
      const element = pane.current;
      if (!element || element.matches(":hover, :focus-within")) return;
      const pinned = parseFloat(element.style.scrollPaddingTop) || 0;
      element.scrollTo({
        top: nextPage(element.scrollTop, element.clientHeight - pinned, element.scrollHeight - pinned),
        left:
          (isPageRightToLeft() ? -1 : 1) *
          nextPage(Math.abs(element.scrollLeft), element.clientWidth, element.scrollWidth),
      });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, [isTv]);
  return pane;
}
