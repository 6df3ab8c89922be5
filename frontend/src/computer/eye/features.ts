/** Turns lines into numbers that say where they run and which way, whatever the picture's size and place. */
import { evenly, type Line, totalLength } from "../lines";

const SPOTS = 400;
const CELLS = 8;
const DIRECTIONS = 4;
/** The grid reaches this many standard deviations from the picture's middle. */
const REACH = 2.1;
/** How far a long or tall picture is stretched toward a square: 0 not at all, 1 wholly. */
const SQUARING = 0.5;
/** In cells. */
const BLUR = 0.6;

/** A short piece of a line: its middle, and the way that it runs. */
export interface Dash {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** A way to hold the picture: x becomes `a x + b y`, and y becomes `c x + d y`. */
export type Tilt = [a: number, b: number, c: number, d: number];

export function dashesOf(lines: Line[]): Dash[] {
  const step = totalLength(lines) / SPOTS;
  return lines.flatMap((line) =>
    evenly(line, step).flatMap((to, at, spots) => {
      const from = spots[at - 1];
      return from
        ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, dx: to.x - from.x, dy: to.y - from.y }
        : [];
    }),
  );
}

function middleAndSpread(values: number[]): [number, number] {
  const middle = values.reduce((sum, value) => sum + value, 0) / values.length;
  return [middle, Math.sqrt(values.reduce((sum, value) => sum + (value - middle) ** 2, 0) / values.length)];
}

/** Each cell's share of a spot that lies `offset` standard deviations from the middle. */
function blurred(offset: number, shares: Float32Array): void {
  const place = ((offset / REACH + 1) * CELLS - 1) / 2;
  for (let cell = 0; cell < CELLS; cell++) {
    const away = (cell - place) / BLUR;
    shares[cell] = Math.abs(away) < 2.5 ? Math.exp((-away * away) / 2) : 0;
  }
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(likeness(vector, vector));
  return vector.map((value) => value / length);
}

/** Most of a look is spent here. Taking a cell's four directions at once lets the processor overlap them. */
export function likeness(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at += 4) {
    const two = one[at]! * other[at]! + one[at + 1]! * other[at + 1]!;
    sum += two + (one[at + 2]! * other[at + 2]! + one[at + 3]! * other[at + 3]!);
  }
  return sum;
}

export function featuresOf(dashes: Dash[], [a, b, c, d]: Tilt = [1, 0, 0, 1]): Float32Array {
  const [xs, ys] = [dashes.map(({ x, y }) => a * x + b * y), dashes.map(({ x, y }) => c * x + d * y)];
  const [[middleX, spreadX], [middleY, spreadY]] = [middleAndSpread(xs), middleAndSpread(ys)];
  const spread = Math.hypot(spreadX, spreadY) / Math.SQRT2;
  const scaleOf = (own: number) => spread * Math.max(own / spread, 0.1) ** SQUARING;
  const [scaleX, scaleY] = [scaleOf(spreadX), scaleOf(spreadY)];

  const counts = new Float32Array(CELLS * CELLS * DIRECTIONS);
  const [columns, rows] = [new Float32Array(CELLS), new Float32Array(CELLS)];
  dashes.forEach(({ dx, dy }, at) => {
    const angle = Math.atan2((c * dx + d * dy) / scaleY, (a * dx + b * dy) / scaleX);
    const direction = (angle / Math.PI + 2) * DIRECTIONS;
    const [first, next, toward] = [
      Math.floor(direction) % DIRECTIONS,
      Math.floor(direction + 1) % DIRECTIONS,
      direction % 1,
    ];
    blurred((xs[at]! - middleX) / scaleX, columns);
    blurred((ys[at]! - middleY) / scaleY, rows);
    for (let row = 0; row < CELLS; row++) {
      for (let column = 0; rows[row]! > 0 && column < CELLS; column++) {
        const cell = (row * CELLS + column) * DIRECTIONS;
        const share = rows[row]! * columns[column]!;
        counts[cell + first]! += share * (1 - toward);
        counts[cell + next]! += share * toward;
      }
    }
  });
  return unit(counts.map(Math.sqrt));
}
