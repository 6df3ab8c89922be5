import { expect, test } from "vitest";

import { WHITE } from "../../ink/colour";
import type { Mark } from "../../ink/marks";
import { shapePoints } from "../input/shapes";
import { BLACK, BLUE, differences, fill, madeWith, painted, RED, ring, sheetOf, stroke } from "../testing";

const GREEN = 0x00ff00;
const picture = (marks: Mark[]) => painted(sheetOf(marks));
const colourAt = (marks: Mark[], x: number, y: number) => picture(marks).colourAt(y * 120 + x);
const through = (...columns: number[]) => columns.map((x): [number, number] => [x, 40]);
const band = (colour: number, size = 20) => stroke(through(-20, 140), size, colour);
const outline = ring(60, 40, 30, 4);

test("a marker darkens another stroke, but not itself, and leaves a black line black", () => {
  const once = madeWith("marker", band(RED));
  const backAndForth = madeWith("marker", stroke(through(-200, 300, -200, 300), 20, RED));
  expect(colourAt(once, 60, 40)).toBe(0xff8080);
  expect(differences(picture(backAndForth), picture(once))).toBe(0);
  expect(colourAt([...once, ...once], 60, 40)).toBe(0xff4040);
  expect(colourAt([...outline, ...once], 30, 40)).toBe(BLACK);
});

test("colour behind lines looks as if it had been laid first, over paper, fills and itself", () => {
  const ground = [fill(0, 0, GREEN), ...madeWith("behind", stroke(through(50, 70), 20, BLUE))];
  const wide = band(RED, 120);
  const behind = picture([...ground, ...outline, ...madeWith("behind", wide)]);
  expect(differences(behind, picture([...wide, ...outline]))).toBe(0);
});

test("a colour that a pen has drawn with is a line, until the sheet is cleared", () => {
  const over = [fill(60, 40, BLACK), ...madeWith("behind", band(RED))];
  expect(colourAt([...outline, ...over], 60, 40)).toBe(BLACK);
  expect(colourAt([...outline, { type: "clear" }, ...over], 60, 40)).toBe(RED);
});

test.each(["rectangle", "ellipse"] as const)(
  "a solid %s is its outline, filled, over all that was there",
  (shape) => {
    const points = shapePoints(shape, { x: 20, y: 10 }, { x: 100, y: 70 });
    const drawn: Mark[] = [
      { type: "begin", tool: "pen", colour: RED, size: 2 },
      { type: "points", points },
    ];
    const solid = [...stroke(through(40, 80)), ...madeWith("solid", drawn)];
    expect(differences(picture(solid), picture([...drawn, fill(60, 40, RED)]))).toBe(0);
    expect(colourAt(solid, 10, 40)).toBe(WHITE);
  },
);
