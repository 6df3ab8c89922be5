import { expect, test } from "vitest";
import { WHITE } from "../../ink/colour";
import { encodeMarks } from "../../ink/marks";
import type { Sheet } from "../../ink/sheet";
import { inkReaches, isBlank } from "../paint/inspect";
import { BLUE, differences, fill, painted, RED, ring, sheetOf, stroke } from "../testing";
import { encodePng, loadBase } from "./png";

const toPng = (sheet: Sheet) => encodePng(painted(sheet).pixels());

test.each([4, 9, 22])(
  "a picture in size %i comes back from its PNG exactly, and fills with no halo",
  async (size) => {
    const ink = [
      ...ring(60, 40, 25, size),
      ...stroke(
        [
          [2, 5],
          [12, 70],
        ],
        size,
        0x2058d6,
      ),
    ];
    const base = await loadBase(await toPng(sheetOf(ink)));
    expect(differences(base, painted(sheetOf(ink)))).toBe(0);
    const filled = painted(sheetOf([fill(60, 40, RED)]), base);
    expect(differences(filled, painted(sheetOf([...ink, fill(60, 40, RED)])))).toBe(0);
  },
);

test("a halved picture's pixel is the mean of four", () => {
  const surface = painted(sheetOf([...ring(60, 40, 25, 9), fill(60, 40, RED)]));
  const { width, rgba } = surface.halved();
  const whole = surface.pixels().rgba;
  const astray = rgba.filter((byte, at) => {
    const corner = 16 * width * Math.floor(at / 4 / width) + 8 * ((at >> 2) % width) + (at % 4);
    const sum = [0, 4, 8 * width, 8 * width + 4].reduce((all, step) => all + whole[corner + step]!, 0);
    return Math.abs(byte - sum / 4) > 1;
  });
  expect([rgba.length, astray.length]).toEqual([60 * 40 * 4, 0]);
});

test("nothing of a discarded picture shows in the next", () => {
  const ink = sheetOf([...ring(60, 40, 25, 9), fill(60, 40, RED), fill(0, 0, BLUE)]);
  const fresh = painted(ink);
  const used = painted(sheetOf([fill(0, 0, RED), ...ring(58, 41, 25, 4)]));
  used.discard();
  const next = painted(ink);
  expect([next.main === used.main, differences(next, fresh)]).toEqual([true, 0]);
});

test("clear takes the ink away and leaves the picture under it", () => {
  const base = painted(sheetOf([fill(0, 0, BLUE)]));
  expect(differences(painted(sheetOf([fill(0, 0, RED)]), base), base)).toBeGreaterThan(0);
  expect(differences(painted(sheetOf([fill(0, 0, RED), { type: "clear" }]), base), base)).toBe(0);
});

test("only ink that shows counts as reaching a row", () => {
  const sheet = sheetOf(
    stroke([
      [60, 10],
      [60, 60],
    ]),
  );
  expect([inkReaches(sheet, 56, 72), inkReaches(sheet, 72, 80)]).toEqual([true, false]);
  sheet.append([
    encodeMarks(
      stroke(
        [
          [60, 10],
          [60, 60],
        ],
        9,
        WHITE,
      ),
    ),
  ]);
  expect(isBlank(sheet)).toBe(true);
});
