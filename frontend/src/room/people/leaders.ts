/**
 * The lowest place that a game's scores name. Where nobody is shown as last, that leaves the better half, of at least
 * three and at most ten places, and never the last place unless all are level.
 */
export function lowestShown(seats: { place: number | null }[], leadersOnly?: boolean): number {
  if (!leadersOnly) return Infinity;
  const last = Math.max(...seats.map(({ place }) => place ?? 0));
  return Math.max(1, Math.min(10, Math.max(3, seats.length / 2), last - 1));
}
