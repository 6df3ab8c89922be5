import type { Colour } from "../../ink/colour";
import { COLOUR_BITS, type Surface } from "./surface";

/** Recolours the area of one colour around a point, and that colour's part in the edges around it. */
export function flood(surface: Surface, colour: Colour, x: number, y: number): void {
  const { main, fringe, width, height } = surface;
  if (x < 0 || x >= width || y < 0 || y >= height) return;
  const old = main[y * width + x]! & COLOUR_BITS;
  if (old === colour) return;
  const isOld = (index: number) => (main[index]! & COLOUR_BITS) === old;
  const seeds = [y * width + x];
  const edge: number[] = [];

  /** Looks along pixels that touch the area: each run of the old colour is more of the area. */
  const explore = (first: number, last: number) => {
    let inRun = false;
    for (let index = first; index <= last; index++) {
      const pixel = main[index]!;
      const inside = (pixel & COLOUR_BITS) === old;
      if (inside && !inRun) seeds.push(index);
      if (!inside && pixel > COLOUR_BITS && fringe[index] === old) {
        fringe[index] = colour;
        edge.push(index);
      }
      inRun = inside;
    }
  };

  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!isOld(seed)) continue;
    const row = Math.floor(seed / width);
    const rowStart = row * width;
    const rowEnd = rowStart + width - 1;
    let first = seed;
    while (first > rowStart && isOld(first - 1)) first--;
    let after = first;
    for (; after <= rowEnd && isOld(after); after++) {
      main[after] = main[after]! ^ old ^ colour;
    }

    // One pixel further each way takes in the diagonal neighbours.
    const left = Math.max(rowStart, first - 1);
    const right = Math.min(rowEnd, after);
    explore(left, left);
    explore(right, right);
    if (row > 0) explore(left - width, right - width);
    if (row < height - 1) explore(left + width, right + width);
    surface.touch(left - rowStart, row - 1, right - rowStart + 1, row + 2);
  }
  seep(surface, old, colour, edge);
}

/**
 * Where two lines meet at a sharp angle, their soft edges trap specks that a flood cannot reach.
 * This follows such cracks from the flooded edge. It stops at any pixel beside the old colour in
 * its pure form, because that is the edge of another area.
 */
function seep(surface: Surface, old: Colour, colour: Colour, edge: number[]): void {
  const { main, fringe, width } = surface;
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (let from = edge.pop(); from !== undefined; from = edge.pop()) {
    for (const step of around) {
      const index = from + step;
      if (index < width || index >= main.length - width) continue;
      const pixel = main[index]!;
      if (pixel <= COLOUR_BITS) continue;
      const mostlyOld = (pixel & COLOUR_BITS) === old;
      if (!mostlyOld && fringe[index] !== old) continue;
      const column = index % width;
      if (column === 0 || column === width - 1) continue;
      if (around.some((further) => main[index + further] === old)) continue;
      if (mostlyOld) main[index] = pixel ^ old ^ colour;
      else fringe[index] = colour;
      const row = (index - column) / width;
      surface.touch(column, row, column + 1, row + 1);
      edge.push(index);
    }
  }
}
