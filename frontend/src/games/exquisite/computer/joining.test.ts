import { expect, test } from "vitest";

import { endsIn, joined } from "./joining";
import { DOODLES } from "./parts";

function peep(isInk: (x: number, y: number) => boolean, paper = 255) {
  const rgba = Uint8ClampedArray.from({ length: 700 * 40 * 4 }, (_, at) =>
    isInk((at >> 2) % 700, Math.floor(at / 2800)) ? 30 : paper,
  );
  return { width: 700, height: 40, rgba };
}

const near = (x: number, ...columns: number[]) => columns.some((column) => Math.abs(x - column) <= 4);

test("it finds lines on any paper, lines that stop short, and the edges of a filled shape", () => {
  expect(endsIn(peep((x) => near(x, 120, 500), 180))).toEqual([120, 500]);
  expect(endsIn(peep((x, y) => near(x, 120, 500) && y < 15))).toEqual([120, 500]);
  expect(endsIn(peep((x) => x >= 200 && x <= 300))).toEqual([204, 296]);
  expect(endsIn(peep(() => false))).toEqual([]);
});

test.each(["body", "feet"] as const)("every %s starts at the ends, and stays on the sheet", (part) => {
  for (const doodle of DOODLES[part]) {
    const spots = joined(part, doodle, [10, 60, 150]).flat();
    expect(spots.filter(({ y }) => y < 0).map(({ x }) => x)).toEqual([10, 60, 150]);
    expect(spots.filter(({ x }) => x < 0 || x > 700)).toEqual([]);
    expect(spots.some(({ y }) => y >= 400)).toBe(part === "body");
  }
});
