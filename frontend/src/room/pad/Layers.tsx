import { useCallback, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { useStore } from "zustand";

import { Display } from "../../canvas/show/display";
import { flowing } from "../../canvas/show/pace";
import type { Sheet } from "../../ink/sheet";
import type { InkSync } from "../../net/inkSync";
import type { PadSheet } from "../../net/protocol";
import { useConnection } from "../context";
import styles from "./Pad.module.css";

function Painted({ sheet, faint }: { sheet: Sheet; faint: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const display = new Display(canvas.current!, sheet, { pace: flowing() });
    return () => display.close();
  }, [sheet]);
  return (
    <canvas
      ref={canvas}
      className={styles.layer}
      width={sheet.width}
      height={sheet.height}
      data-faint={faint}
    />
  );
}

/** A canvas takes megabytes, so a sheet gets one only once it has ink. */
function Layer({ ink, faint }: { ink: InkSync; faint: boolean }) {
  const sheet = useStore(ink.state, (state) => state.sheet);
  const watch = useCallback((changed: () => void) => sheet.subscribe(changed), [sheet]);
  const inked = useSyncExternalStore(watch, () => sheet.chunks.length > 0);
  return inked && <Painted sheet={sheet} faint={faint} />;
}

/** Lays the sheets over whatever is beneath. If one is `picked`, the rest fade. */
export function Layers({ doodles, picked }: { doodles: PadSheet[]; picked?: PadSheet }) {
  const { pad } = useConnection();
  return doodles.map(({ id }) => {
    const ink = pad.of(id);
    return ink && <Layer key={id} ink={ink} faint={!!picked && picked.id !== id} />;
  });
}
