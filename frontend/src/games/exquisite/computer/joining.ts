/** Puts a part on its sheet so that it carries on from the lines in the peep. */
import type { Pixels } from "../../../canvas/paint/surface";
import { readDoodle } from "../../../computer/book/notation";
import type { Line } from "../../../computer/lines";
import { HEIGHT, type Part, WIDTH } from "../paper";
import { JOINTS, TOP } from "./parts";

const SCALE = HEIGHT / 100;
/** Half the width of the widest doodle. */
const REACH = 72 * SCALE;
const MOST_ENDS = 6;
/** How far a pixel's channels must be from the paper's, in sum, to be ink. */
const CONTRAST = 90;
/** Ink that is wider is a filled shape, whose two edges are carried on. */
const WIDEST_LINE = 30;

function endsInRow({ width, rgba }: Pixels, row: number): number[] {
  const channel = (x: number, nth: number) => rgba[(row * width + x) * 4 + nth]!;
  const isInk = (x: number) =>
    x < width &&
    [0, 1, 2].reduce((sum, nth) => sum + Math.abs(channel(x, nth) - channel(0, nth)), 0) > CONTRAST;
  const ends: number[] = [];
  for (let x = 0; x < width; x++) {
    if (!isInk(x)) continue;
    const from = x;
    while (isInk(x + 1)) x++;
    ends.push(...(x - from > WIDEST_LINE ? [from + 4, x - 4] : [(from + x) / 2]));
  }
  return ends;
}

/** Where lines come down to the fold, from left to right. One that stops a little short counts too. */
export function endsIn(peep: Pixels): number[] {
  const rows = Array.from({ length: peep.height }, (_, up) => endsInRow(peep, peep.height - 1 - up));
  const ends = rows.find((row) => row.length >= 2) ?? rows.find((row) => row.length > 0) ?? [];
  return ends.length > MOST_ENDS ? [ends[0]!, ends.at(-1)!] : ends;
}

/** The doodle stands under the ends, and a line runs to it from each. */
export function joined(part: Part, doodle: string, ends: number[]): Line[] {
  const between = ends.length > 0 ? (ends[0]! + ends.at(-1)!) / 2 : WIDTH / 2;
  const middle = Math.min(WIDTH - REACH, Math.max(REACH, between));
  const across = (x: number) => middle + (x - 50) * SCALE;
  const lines = readDoodle(doodle).map((line) => line.map(({ x, y }) => ({ x: across(x), y: y * SCALE })));
  if (part === "head") return lines;

  const [left, right] = JOINTS[part].map(across) as [number, number];
  const starts = ends.length >= 2 ? ends : [ends[0] ?? left, ends[0] ?? right];
  const links = starts.map((x, nth) => [
    { x, y: -8 },
    { x, y: 8 },
    { x: left + ((right - left) * nth) / (starts.length - 1), y: (TOP + 1) * SCALE },
  ]);
  return [...links, ...lines];
}
