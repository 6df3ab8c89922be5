import { useEffect, useRef } from "react";

import { mix, toHex, WHITE } from "../../ink/colour";
import { decodeMarks, type Nib, type Point } from "../../ink/marks";
import type { Sheet } from "../../ink/sheet";
import type { TelephoneView } from "../../net/protocol";
import { useFollowedSheet } from "../../room/work/useFollowedSheet";
import styles from "./Task.module.css";

const FADE_MS = 1200;
const FILL_SPOT = 80;

interface Trace {
  at: number;
  colour: number;
  size: number;
  points: Pick<Point, "x" | "y">[];
}

/** Paints each new bit of the sheet's ink on a canvas, paler in every frame. Returns how to stop. */
function follow(sheet: Sheet, pen: CanvasRenderingContext2D): () => void {
  let [read, frame] = [sheet.chunks.length, 0];
  let traces: Trace[] = [];
  let nib: Nib | undefined;
  let tip: Trace["points"] = [];

  function paint() {
    const now = performance.now();
    traces = traces.filter(({ at }) => now < at + FADE_MS);
    pen.clearRect(0, 0, sheet.width, sheet.height);
    pen.lineCap = pen.lineJoin = "round";
    for (const { at, colour, size, points } of traces) {
      Object.assign(pen, {
        strokeStyle: toHex(mix(colour, WHITE, Math.round((256 * (now - at)) / FADE_MS))),
        lineWidth: size,
      });
      pen.beginPath();
      for (const { x, y } of [points[0]!, ...points]) pen.lineTo(x, y);
      pen.lineTo(points.at(-1)!.x + 0.1, points.at(-1)!.y);
      pen.stroke();
    }
    frame = traces.length > 0 ? requestAnimationFrame(paint) : 0;
  }

  const unsubscribe = sheet.subscribe(() => {
    const at = performance.now();
    for (const mark of sheet.chunks.slice(read).flatMap((chunk) => [...decodeMarks(chunk)])) {
      if (mark.type === "begin") [nib, tip] = [mark, []];
      else if (mark.type === "fill")
        traces.push({ at, colour: mark.colour, size: FILL_SPOT, points: [mark] });
      else if (mark.type === "points" && nib && nib.tool !== "eraser") {
        traces.push({ at, colour: nib.colour, size: nib.size, points: [...tip, ...mark.points] });
        tip = mark.points.slice(-1);
      }
    }
    read = sheet.chunks.length;
    frame ||= requestAnimationFrame(paint);
  });
  return () => {
    unsubscribe();
    cancelAnimationFrame(frame);
  };
}

/** Blank paper over the sheet, on which a line shows only for a moment. Ink that comes back after a reload does not. */
export function Fading({ game }: { game: TelephoneView }) {
  const { sheet, ready } = useFollowedSheet(game);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (ready ? follow(sheet, canvas.current!.getContext("2d")!) : undefined), [sheet, ready]);
  return (
    <canvas
      ref={canvas}
      className={styles.fading}
      width={sheet.width}
      height={sheet.height}
      data-testid="fading"
    />
  );
}
