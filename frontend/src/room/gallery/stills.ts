/** Finished pictures as images for the page. Each is fetched and painted once, however often it is shown. */
import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";

import { encodePng } from "../../canvas/files/png";
import { pixelsOf, type Size } from "./artwork";
import type { Artwork } from "./exhibit";

interface Still {
  url?: string;
  failures: number;
}

const UNTRIED: Still = { failures: 0 };
const FIRST_RETRY_MS = 500;

const useStills = create<Record<string, Still>>(() => ({}));
const loading = new Map<string, Promise<void>>();

export function keyOf(art: Artwork, size: Size): string {
  return [size, art.image, ...art.inks, JSON.stringify(art.under)].join(" ");
}

async function paint(art: Artwork, size: Size, key: string): Promise<void> {
  try {
    const png = await encodePng(await pixelsOf(art, size));
    useStills.setState({ [key]: { url: URL.createObjectURL(png), failures: 0 } });
  } catch {
    loading.delete(key);
    useStills.setState((stills) => ({ [key]: { failures: (stills[key]?.failures ?? 0) + 1 } }));
  }
}

export function isAskedFor(art: Artwork): boolean {
  return loading.has(keyOf(art, "half"));
}

/** Resolves when the still is there, or has failed. */
export function loadStill(art: Artwork, size: Size = "half"): Promise<void> {
  const key = keyOf(art, size);
  if (!loading.has(key)) loading.set(key, paint(art, size, key));
  return loading.get(key)!;
}

/** Nothing is fetched until it is `wanted`. Nobody can press a button on a TV, so a failure is tried again. */
export function useStill(art: Artwork, size: Size, wanted = true): Still {
  const still = useStills((stills) => stills[keyOf(art, size)] ?? UNTRIED);
  const load = useEffectEvent(() => void loadStill(art, size));
  const key = keyOf(art, size);
  useEffect(() => {
    if (!wanted || still.url) return;
    const timer = setTimeout(() => load(), still.failures && FIRST_RETRY_MS * 2 ** still.failures);
    return () => clearTimeout(timer);
  }, [key, wanted, still]);
  return still;
}
