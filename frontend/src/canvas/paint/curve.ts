/**
 * A stroke is a chain of parabolas from midpoint to midpoint, each bent by the point between, so
 * it has no corners. A piece is painted only once no later point can change it.
 */
import { EVEN_PRESSURE, type Point } from "../../ink/marks";
import type { Disc } from "./segment";

/** Over half a pixel's diagonal, so that no fill can step across the thinnest line. */
const MIN_RADIUS = 0.75;
/** The share of its width that a nib keeps under no pressure at all. */
const LIGHTEST = 0.3;
/** How far, in pixels, the straight segments may stray from the curve. */
const TOLERANCE = 0.25;
const MAX_SEGMENTS = 24;
/** As far as rounding can have moved a point. */
const MAX_LEAN = 0.5;

/** How many pieces of an unfinished stroke are final, given how many points it has. */
export function firmPieces(points: number): number {
  return points > 1 ? points - 1 : points;
}

/** Points are whole numbers, which makes a slow line wobble, so each leans towards its neighbours. */
function discAt(points: readonly Point[], index: number, size: number): Disc {
  const last = points.length - 1;
  const { x, y, pressure } = points[Math.max(0, Math.min(last, index))]!;
  const width = size * (LIGHTEST + ((1 - LIGHTEST) * pressure) / EVEN_PRESSURE);
  const radius = Math.max(MIN_RADIUS, width / 2);
  if (index <= 0 || index >= last) return { x, y, radius };
  const before = points[index - 1]!;
  const after = points[index + 1]!;
  return { x: lean(before.x, x, after.x), y: lean(before.y, y, after.y), radius };
}

function lean(before: number, at: number, after: number): number {
  return at + Math.max(-MAX_LEAN, Math.min(MAX_LEAN, (before + after - 2 * at) / 3));
}

/**
 * The discs to join up for the piece that the point at `index` completes. The first piece is one
 * disc, and the piece at `points.length` is the tail that runs out to the last point.
 */
export function piece(points: readonly Point[], index: number, size: number): Disc[] {
  if (points.length === 0) return [];
  const to = discAt(points, index, size);
  if (index === 0) return [to];
  const bend = discAt(points, index - 1, size);
  const start = between(discAt(points, index - 2, size), bend, 0.5);
  const end = between(bend, to, 0.5);

  // Only the bend's distance from the straight line counts, unless the stroke doubles back.
  const inX = bend.x - start.x;
  const inY = bend.y - start.y;
  const outX = end.x - bend.x;
  const outY = end.y - bend.y;
  const span = Math.sqrt((inX + outX) * (inX + outX) + (inY + outY) * (inY + outY));
  const onward = inX * outX + inY * outY > 0;
  const bow = onward
    ? (2 * Math.abs(inX * outY - inY * outX)) / span
    : Math.abs(outX - inX) + Math.abs(outY - inY);
  const segments = Math.min(MAX_SEGMENTS, Math.ceil(Math.sqrt(bow / (4 * TOLERANCE))));
  const discs = [start];
  for (let segment = 1; segment < segments; segment++) {
    const share = segment / segments;
    discs.push(between(between(start, bend, share), between(bend, end, share), share));
  }
  discs.push(end);
  return discs;
}

function between(from: Disc, to: Disc, share: number): Disc {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    radius: from.radius + (to.radius - from.radius) * share,
  };
}
