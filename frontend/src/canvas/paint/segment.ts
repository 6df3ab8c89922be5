/**
 * Every player must get the same pixels, so this uses only arithmetic whose result the language
 * fixes: Math.sqrt, but no Math.hypot, powers or trigonometry.
 */
import type { Colour } from "../../ink/colour";
import type { Surface } from "./surface";

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

/** Half the width of the soft edge. */
const SOFT = 0.5;
/** Keeps rounding from losing a pixel that lies right on the seam between two segments. */
const SLACK = 0.01;

export function paintDisc(surface: Surface, colour: Colour, { x, y, radius }: Disc): void {
  const reach = radius + SOFT;
  const bottom = Math.min(surface.height - 1, y + reach);
  const right = Math.min(surface.width - 1, x + reach);
  for (let row = Math.max(0, Math.ceil(y - reach)); row <= bottom; row++) {
    for (let column = Math.max(0, Math.ceil(x - reach)); column <= right; column++) {
      const depth = reach - Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
      if (depth > 0)
        surface.lay(row * surface.width + column, colour, Math.min(256, Math.floor(depth * 256)));
    }
  }
  surface.touch(x - reach, y - reach, right + 1, bottom + 1);
}

/**
 * Drags the disc `from`, which is already painted, to `to`. Each row visits only the pixels that
 * can change, so a long diagonal or a short step of a wide nib costs no more than it covers.
 */
export function paintSegment(surface: Surface, colour: Colour, from: Disc, to: Disc): void {
  const length = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  const growth = to.radius - from.radius;
  // A nib that swells faster than it moves also spreads backwards.
  if (growth > length / 4) paintDisc(surface, colour, to);
  if (length === 0) return;

  const { main, width } = surface;
  const unitX = (to.x - from.x) / length;
  const unitY = (to.y - from.y) / length;
  const slope = growth / length;
  const reach = Math.max(from.radius, to.radius) + SOFT;
  const behind = growth > 0 ? -Math.min(reach, reach * slope + 1) : 0;
  const core = from.radius - SOFT;
  const top = Math.max(0, Math.ceil(Math.min(from.y, to.y) - reach)) | 0;
  const bottom = Math.min(surface.height - 1, Math.max(from.y, to.y) + reach);
  const left = Math.max(0, Math.min(from.x, to.x) - reach);
  const right = Math.min(width - 1, Math.max(from.x, to.x) + reach);
  if (left > right || top > bottom) return;
  surface.touch(left, top, right + 1, bottom + 1);

  const middleX = (to.x - from.x) / 2;
  const middleY = (to.y - from.y) / 2;
  const bound = length / 2 + reach;
  // How far each side of the stroke's band, and the line behind `from`, shift from row to row.
  const bandShift = unitY === 0 ? 0 : unitX / unitY;
  const bandHalf = reach / Math.abs(unitY);
  const backShift = unitX === 0 ? 0 : -unitY / unitX;
  const back = unitX === 0 ? 0 : behind / unitX;
  const { x: fromX, y: fromY } = from;
  const fromReach = from.radius + SOFT;

  for (let row = top; row <= bottom; row++) {
    // From here on, places are measured from the centre of `from`.
    const y = row - fromY;
    const chord = halfChord(bound, y - middleY);
    let low = greater(middleX - chord, y * bandShift - bandHalf);
    let high = lesser(middleX + chord, y * bandShift + bandHalf);
    if (unitX > 0) low = greater(low, back + y * backShift - SLACK);
    else if (unitX < 0) high = lesser(high, back + y * backShift + SLACK);
    else if (y * unitY < behind) continue;
    low = greater(left, fromX + low);
    high = lesser(right, fromX + high);
    if (low > high) continue;

    const painted = halfChord(core, y);
    const last = high | 0;
    for (let column = Math.ceil(low) | 0; column <= last; column++) {
      const x = column - fromX;
      if (x > -painted && x < painted) {
        column = greater(column, fromX + painted) | 0;
        continue;
      }
      const index = row * width + column;
      if (main[index] === colour) continue;
      const along = lesser(length, greater(0, x * unitX + y * unitY));
      const awayX = x - along * unitX;
      const awayY = y - along * unitY;
      const depth = fromReach + along * slope - Math.sqrt(awayX * awayX + awayY * awayY);
      if (depth >= 1) main[index] = colour;
      else if (depth > 0) surface.lay(index, colour, (depth * 256) | 0);
    }
  }
}

// Math.min and Math.max also care about NaN and -0, which costs dearly once a pixel.
function lesser(one: number, other: number): number {
  return one < other ? one : other;
}

function greater(one: number, other: number): number {
  return one > other ? one : other;
}

function halfChord(radius: number, offset: number): number {
  return Math.sqrt(greater(0, radius * radius - offset * offset));
}
