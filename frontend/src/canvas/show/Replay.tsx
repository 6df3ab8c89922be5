import { useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Sheet } from "../../ink/sheet";
import type { BasePicture } from "../paint/painter";
import { Display } from "./display";
import { replaying } from "./pace";

/** Draws the picture again, stroke by stroke, once. A new `key` plays it again. */
export function Replay({ sheet, base, onEnd }: { sheet: Sheet; base?: BasePicture; onEnd: () => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ended = useEffectEvent(onEnd);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const display = new Display(canvas.current, sheet, { base, pace: replaying(), onSettled: () => ended() });
    return () => display.close();
  }, [sheet, base]);

  return <canvas ref={canvas} width={sheet.width} height={sheet.height} />;
}
