import { useEffect, useEffectEvent, useState } from "react";

import type { BasePicture } from "../../canvas/paint/painter";
import type { Underlay } from "../../net/protocol";
import { surfaceOf } from "../gallery/artwork";
import type { Artwork } from "../gallery/exhibit";
import { keyOf } from "../gallery/stills";
import { useRoomArt } from "../gallery/useRoomArt";

const RETRY_MS = 1000;

/** The picture under this seat's sheet. The last one stays until the next has come, and a failure is tried again. */
export function useUnderlay(under: Underlay | null, label: string): { art?: Artwork; base?: BasePicture } {
  const artOf = useRoomArt();
  const art = under ? { ...artOf(null, label, under.layers), image: under.picture } : undefined;
  const key = art && keyOf(art, "full");
  const [base, setBase] = useState<BasePicture>();
  const [failures, setFailures] = useState(0);
  const paint = useEffectEvent(() => surfaceOf(art!));
  useEffect(() => {
    if (!key) return;
    let isWanted = true;
    paint().then(
      (surface) => isWanted && setBase(surface),
      () => setTimeout(() => isWanted && setFailures(failures + 1), RETRY_MS),
    );
    return () => void (isWanted = false);
  }, [key, failures]);
  return { art, base };
}
