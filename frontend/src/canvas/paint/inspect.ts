/** Questions about a picture that is being drawn. Each paints only what is new since the last. */
import { WHITE } from "../../ink/colour";
import type { Sheet } from "../../ink/sheet";
import { Painter } from "./painter";

const painters = new WeakMap<Sheet, Painter>();

/** Whether anything but white shows in the rows from `top` up to but not including `bottom`. */
export function inkReaches(sheet: Sheet, top: number, bottom: number): boolean {
  let painter = painters.get(sheet);
  if (!painter) {
    painter = new Painter(sheet, undefined, true);
    painters.set(sheet, painter);
  }
  painter.read();
  painter.paint();
  const end = Math.min(sheet.height, Math.ceil(bottom)) * sheet.width;
  for (let index = Math.max(0, Math.floor(top)) * sheet.width; index < end; index++) {
    if (painter.surface.colourAt(index) !== WHITE) return true;
  }
  return false;
}

export function isBlank(sheet: Sheet): boolean {
  return !inkReaches(sheet, 0, sheet.height);
}
