/** Made-up marks for a sheet of 60 x 40. They depend on the seed alone, and so on nothing that anyone drew or typed. */

const LOOPS = 22;
const LINES = 4;

function wander(seed: number, step: number): number {
  return Math.sin(seed * 12.9 + step * (1.1 + (seed % 5) / 4)) * Math.cos(seed * 4.7 + step * 0.37);
}

export function doodle(seed: number): string {
  const point = (step: number) => [30 + 26 * wander(seed, step), 20 + 16 * wander(seed + 7, step * 1.3)];
  const curves = Array.from({ length: LOOPS }, (_, step) => {
    const [[x, y], [nextX, nextY]] = [point(step), point(step + 1)] as [[number, number], [number, number]];
    return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  });
  return `M${point(0).join(" ")}${curves.join("")}`;
}

/** One line that runs to and fro, since a dash would begin again on each of several. */
export function handwriting(seed: number): string {
  const rows = Array.from({ length: LINES }, (_, row) => {
    const way = row % 2 ? -1 : 1;
    const letter = (place: number) =>
      `q${2 * way} ${(place % 2 ? 3 : -5) + 2 * wander(seed + row, place)} ${4 * way} 0`;
    return Array.from({ length: 12 }, (_, place) => letter(place)).join("");
  });
  return `M6 9${rows.join("v8")}`;
}
