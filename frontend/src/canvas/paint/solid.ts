import type { Stroke } from "../../ink/history";
import { MAX_POINTS, type Point } from "../../ink/marks";
import { piece } from "./curve";
import type { Disc } from "./segment";
import type { Surface } from "./surface";

/** The corners of what a solid stroke encloses. Only its first points count, which bounds the work. */
export function outlineOf(points: readonly Point[]): Disc[] {
  const first = points.slice(0, MAX_POINTS);
  return [...first.keys(), first.length].flatMap((index) => piece(first, index, 1));
}

/** Colours the pixels whose centres a stroke encloses, by the even-odd rule. The stroke itself softens the edge. */
export function paintInside(surface: Surface, { points, colour }: Stroke): void {
  const { main, width, height } = surface;
  const corners = outlineOf(points);
  const crossings = new Map<number, number[]>();
  for (const [index, to] of corners.entries()) {
    const from = corners.at(index - 1)!;
    const bottom = Math.min(height, Math.max(from.y, to.y));
    for (let row = Math.max(0, Math.ceil(Math.min(from.y, to.y))); row < bottom; row++) {
      const x = from.x + ((to.x - from.x) * (row - from.y)) / (to.y - from.y);
      if (!crossings.has(row)) crossings.set(row, []);
      crossings.get(row)!.push(Math.max(0, Math.min(width, Math.ceil(x))));
    }
  }
  for (const [row, columns] of crossings) {
    columns.sort((one, other) => one - other);
    for (let pair = 0; pair < columns.length; pair += 2) {
      main.fill(colour, row * width + columns[pair]!, row * width + columns[pair + 1]!);
    }
    surface.touch(columns[0]!, row, columns.at(-1)!, row + 1);
  }
}
