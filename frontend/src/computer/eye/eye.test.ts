import { expect, test } from "vitest";

import { WHITE } from "../../ink/colour";
import type { Mark } from "../../ink/marks";
import { BOOK } from "../book/book";
import { readDoodle } from "../book/notation";
import { look } from "./eye";
import { historyOf, inked } from "./testing";
import { linesIn } from "./visibleLines";

// None of these is in the book.
const HOUSE = readDoodle("R 12 40 90 95 L 8 42 46 2 94 42 R 40 70 58 95");
const SUN = readDoodle("O 50 50 20 22 Y 50 50 26 46 9");
const SCRIBBLE = readDoodle("Z 14 66 88 68 9 24");
const [RED, BLUE] = [0xe5322d, 0x2058d6];

const house = inked(HOUSE, 5, 150);
const fill = (x: number, y: number, colour: number): Mark => ({ type: "fill", x, y, colour });
const seen = (marks: Mark[]) => look(linesIn(historyOf(marks)))[0]?.thing.id;

test("the book has over 200 things, each drawn three times or more on its square", () => {
  expect(new Set(BOOK.map(({ id }) => id)).size).toBe(BOOK.length);
  expect(BOOK.length).toBeGreaterThan(200);
  for (const { id, doodles } of BOOK) {
    expect(doodles.length, id).toBeGreaterThanOrEqual(3);
    const strays = doodles.flat(2).filter(({ x, y }) => !(Math.abs(x - 50) < 62 && Math.abs(y - 50) < 62));
    expect(strays, id).toEqual([]);
  }
});

test.each<[string, Mark[]]>([
  ["as it is", house],
  ["small, in a corner", inked(HOUSE, 0.8, 10, { size: 4 })],
  ["with a fat pen", inked(HOUSE, 6, 100, { size: 22 })],
  ["filled", [...house, fill(400, 400, RED), fill(5, 5, BLUE)]],
  ["coloured in by hand", [...house, ...inked(SCRIBBLE, 5, 150, { colour: RED, size: 56 })]],
  ["in white on coloured paper", [fill(5, 5, BLUE), ...inked(HOUSE, 5, 150, { colour: WHITE })]],
  [
    "after a false start was rubbed out",
    [...inked(SUN, 7, 50), ...inked(SUN, 7, 50, { tool: "eraser", size: 22 }), ...house],
  ],
  [
    "after a false start was painted over",
    [fill(5, 5, BLUE), ...inked(SUN, 7, 50), ...inked(SUN, 7, 50, { colour: BLUE, size: 22 }), ...house],
  ],
  ["after a clear", [...inked(SUN, 7, 50), { type: "clear" }, ...house]],
  ["after an undo", [...house, ...inked(SCRIBBLE, 7, 50), { type: "undo" }]],
])("a house is seen %s", (_how, marks) => {
  expect(seen(marks)).toBe("house");
});

test("a sun is no house", () => {
  expect(seen(inked(SUN, 7, 50))).toBe("sun");
});

test.each<[string, Mark[]]>([
  ["no ink", []],
  ["a fill", [fill(5, 5, RED)]],
  ["a dot", inked([[{ x: 5, y: 5 }]], 5, 0)],
])("%s shows nothing", (_what, marks) => {
  expect(seen(marks)).toBeUndefined();
});
