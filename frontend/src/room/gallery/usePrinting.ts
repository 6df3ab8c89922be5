import { useEffect, useEffectEvent } from "react";

import { useAction } from "../../ui/useAction";
import type { Artwork } from "./exhibit";
import { keyOf, loadStill } from "./stills";

async function loadInTurn(artworks: Artwork[], signal?: AbortSignal): Promise<void> {
  for (const art of artworks) {
    if (!signal?.aborted) await loadStill(art);
  }
}

export async function printWhole(artworks: Artwork[]): Promise<void> {
  await loadInTurn(artworks);
  await new Promise(requestAnimationFrame);
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  print();
}

/**
 * A browser's own Print waits for nothing, so the first `ahead` pictures are fetched unasked, one after another.
 * The keyboard's shortcut waits for all of them.
 */
export function usePrinting(artworks: Artwork[], ahead: number): void {
  const printing = useAction(() => printWhole(artworks));
  const loadAhead = useEffectEvent((signal: AbortSignal) => loadInTurn(artworks.slice(0, ahead), signal));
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
