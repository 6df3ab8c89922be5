import { useCallback, useSyncExternalStore } from "react";
import { useStore } from "zustand";

import { Painted } from "../../canvas/show/Painted";
import type { InkSync } from "../../net/inkSync";
import type { PadSheet } from "../../net/protocol";
import { useConnection } from "../context";
import styles from "./Pad.module.css";

/** A canvas takes megabytes, so a sheet gets one only once it has ink. */
function Layer({ ink, faint }: { ink: InkSync; faint: boolean }) {
  const sheet = useStore(ink.state, (state) => state.sheet);
  const watch = useCallback((changed: () => void) => sheet.subscribe(changed), [sheet]);
  const inked = useSyncExternalStore(watch, () => sheet.chunks.length > 0);
  return inked && <Painted sheet={sheet} className={styles.layer} data-faint={faint} />;
}

/** Lays the sheets over whatever is beneath. If one is `picked`, the rest fade. */
export function Layers({ doodles, picked }: { doodles: PadSheet[]; picked?: PadSheet }) {
  const { pad } = useConnection();
  return doodles.map(({ id }) => {
    const ink = pad.of(id);
    return ink && <Layer key={id} ink={ink} faint={!!picked && picked.id !== id} />;
  });
}
