import { useEffect, useEffectEvent } from "react";

import { type Report, useAction } from "../../ui/useAction";
import type { Artwork } from "./exhibit";
import { afterSeries, inSeries } from "./series";
import { isAskedFor, keyOf, loadStill } from "./stills";

async function loadUnasked(artworks: Artwork[], signal: AbortSignal): Promise<void> {
  for (const art of artworks) {
    await afterSeries();
    if (!signal.aborted) await loadStill(art);
  }
}

export async function printWhole(artworks: Artwork[], report: Report): Promise<void> {
  const missing = artworks.filter((art) => !isAskedFor(art));
  await inSeries(missing, report, async (advance) => {
    for (const art of artworks) {
      if (missing.includes(art)) advance();
      await loadStill(art);
    }
  });
  await new Promise(requestAnimationFrame);
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  print();
}

/**
 * A browser's own Print waits for nothing, so the first `ahead` pictures are fetched unasked, one after another.
 * The keyboard's shortcut waits for all of them.
 */
export function usePrinting(artworks: Artwork[], ahead: number): void {
  const printing = useAction((report) => printWhole(artworks, report));
  const loadAhead = useEffectEvent((signal: AbortSignal) => loadUnasked(artworks.slice(0, ahead), signal));
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void printing.run();
  });
  const contents = artworks.map((art) => keyOf(art, "half")).join();
  useEffect(() => {
    const gone = new AbortController();
    void loadAhead(gone.signal);
    addEventListener("keydown", (event) => onKey(event), gone);
    return () => gone.abort();
  }, [contents]);
}
