/** For a game that shows nobody as last: the better half, of at least three and at most ten places. */
export function isLeader({ place }: { place: number | null }, players: number): boolean {
  return place !== null && place <= Math.min(10, Math.max(3, players / 2));
}
