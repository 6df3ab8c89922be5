/** Ink for tests. */
import type { Colour } from "../ink/colour";
import { encodeMarks, type InkTool, type Mark } from "../ink/marks";
import { Sheet } from "../ink/sheet";
import { type BasePicture, Painter } from "./paint/painter";
import type { Surface } from "./paint/surface";

export const BLACK = 0x000000;
export const RED = 0xff0000;
export const BLUE = 0x0000ff;

/** Seeded whole numbers from 0 up to but not including `below`. */
export function dice(seed: number): (below: number) => number {
  let state = seed + 1;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function stroke(places: [number, number][], size = 6, colour: Colour = BLACK, pressure = 128): Mark[] {
  return [
    { type: "begin", tool: "pen", colour, size },
    ...places.map(([x, y]): Mark => ({ type: "points", points: [{ x, y, pressure }] })),
    { type: "end" },
  ];
}

/** The same strokes, made with another tool. */
export function madeWith(tool: InkTool, marks: Mark[]): Mark[] {
  return marks.map((mark) => (mark.type === "begin" ? { ...mark, tool } : mark));
}

export function ring(x: number, y: number, radius: number, size: number, pressure = 128): Mark[] {
  const places = Array.from({ length: 27 }, (_, index): [number, number] => [
    Math.round(x + radius * Math.cos((index * Math.PI) / 12)),
    Math.round(y + radius * Math.sin((index * Math.PI) / 12)),
  ]);
  return stroke(places, size, BLACK, pressure);
}

export function fill(x: number, y: number, colour: Colour): Mark {
  return { type: "fill", x, y, colour };
}

export function sheetOf(marks: Mark[], width = 120, height = 80): Sheet {
  const sheet = new Sheet(width, height);
  sheet.append([encodeMarks(marks)]);
  return sheet;
}

export function painted(sheet: Sheet, base?: BasePicture): Surface {
  const painter = new Painter(sheet, base);
  painter.read();
  painter.paint();
  return painter.surface;
}

export function pixelsOf(surface: Surface): Int32Array {
  return surface.main.map((_, index) => surface.colourAt(index));
}

export function differences(one: Surface, other: Surface): number {
  return one.main.filter((_, index) => one.colourAt(index) !== other.colourAt(index)).length;
}
