/** Rows for a crayon, inside a drawing and around it. Unlike a fill, they cannot run out through a gap in its lines. */
import { boxAround, type Line, type Spot } from "../lines";

export const CRAYON_SIZE = 24;
const CELL = 10;
/** In cells: the paper around the drawing, a gap that counts as closed, and the step from row to row. */
const MARGIN = 9;
const GAP = 3;
const ROW_STEP = 2;

/** The lines' spots must lie close together. */
export function crayonRows(lines: Line[]): { inside: Line[]; around: Line[] } {
  const spots = lines.flat();
  const box = boxAround(spots);
  const [left, top] = [box.left - MARGIN * CELL, box.top - MARGIN * CELL];
  const across = Math.ceil(box.width / CELL) + 2 * MARGIN + 1;
  const down = Math.ceil(box.height / CELL) + 2 * MARGIN + 1;
  const cellAt = ({ x, y }: Spot) => Math.round((y - top) / CELL) * across + Math.round((x - left) / CELL);
  const spotOf = (cell: number) => ({
    x: left + (cell % across) * CELL,
    y: top + Math.floor(cell / across) * CELL,
  });

  function spread(from: Set<number>, steps: number, walls = new Set<number>()): Set<number> {
    const reached = new Set(from);
    for (let edge = [...from]; edge.length > 0 && steps-- > 0;) {
      edge = edge
        .flatMap((cell) => [cell - 1, cell + 1, cell - across, cell + across])
        .filter(
          (cell) =>
            cell >= 0 && cell < across * down && !walls.has(cell) && !reached.has(cell) && reached.add(cell),
        );
    }
    return reached;
  }

  function rowsOf(isWanted: (cell: number) => boolean): Line[] {
    const rows: Line[] = [];
    for (let row = 0; row < down; row += ROW_STEP) {
      for (let cell = row * across; cell < (row + 1) * across; cell++) {
        if (!isWanted(cell)) continue;
        if (cell % across === 0 || !isWanted(cell - 1)) rows.push([]);
        rows.at(-1)!.push(spotOf(cell));
      }
    }
    return rows.filter((row) => row.length > 1);
  }

  const inked = new Set(spots.map(cellAt));
  const outside = spread(spread(new Set([0]), Infinity, spread(inked, GAP - 1)), 2 * GAP, inked);
  const fringe = spread(outside, 1);
  const shore = spread(inked, 1);
  const isInOval = (cell: number) =>
    Math.abs((2 * (cell % across)) / across - 1) ** 3 + Math.abs((2 * cell) / across / down - 1) ** 3 < 1;
  return {
    inside: rowsOf((cell) => !fringe.has(cell)),
    around: rowsOf((cell) => outside.has(cell) && !shore.has(cell) && isInOval(cell)),
  };
}
