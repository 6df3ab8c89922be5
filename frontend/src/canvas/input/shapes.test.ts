import { expect, test } from "vitest";

import { WHITE } from "../../ink/colour";
import type { Mark } from "../../ink/marks";
import { BLACK, fill, painted, RED, sheetOf } from "../testing";
import { type Shape, shapePoints } from "./shapes";

function paint(shape: Shape, ...more: Mark[]) {
  const points = shapePoints(shape, { x: 20, y: 20 }, { x: 420, y: 220 });
  const begin: Mark = { type: "begin", tool: "pen", colour: BLACK, size: 4 };
  const surface = painted(sheetOf([begin, { type: "points", points }, { type: "end" }, ...more], 440, 240));
  return (x: number, y: number) => surface.colourAt(Math.round(y) * 440 + Math.round(x));
}

test("a rectangle reaches into each corner, and leaves the inside of it clean", () => {
  const at = paint("rectangle");
  for (const x of [20, 420]) {
    for (const y of [20, 220]) {
      expect(at(x, y)).toBe(BLACK);
      expect(at(x + (x < 99 ? 3 : -3), y + (y < 99 ? 3 : -3))).toBe(WHITE);
    }
  }
});

test("an ellipse keeps to its curve all the way round", () => {
  const at = paint("ellipse");
  const places = Array.from({ length: 360 }, (_, degrees) => (degrees * Math.PI) / 180);
  const colours = places.map((angle) => at(220 + 200 * Math.cos(angle), 120 + 100 * Math.sin(angle)));
  expect(Math.max(...colours)).toBeLessThan(0x808080);
});

test.each(["rectangle", "ellipse"] as const)("the %s holds a fill", (shape) => {
  const at = paint(shape, fill(220, 120, RED));
  expect([at(220, 30), at(2, 2)]).toEqual([RED, WHITE]);
});

test.each([
  ["line", 300, 120, { x: 300, y: 100 }],
  ["line", 300, 280, { x: 300, y: 300 }],
  ["rectangle", 40, 110, { x: 40, y: 160 }],
] as const)("a regular %s dragged to %i, %i is evened out", (shape, x, y, corner) => {
  expect(shapePoints(shape, { x: 100, y: 100 }, { x, y }, true)).toContainEqual({ ...corner, pressure: 128 });
});
