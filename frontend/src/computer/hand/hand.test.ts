import { expect, test } from "vitest";

import { painted } from "../../canvas/testing";
import { WHITE } from "../../ink/colour";
import { Sheet } from "../../ink/sheet";
import { BOOK } from "../book/book";
import { seeded } from "../dice";
import { drawingOf, paintingOf } from "./hand";

test("colour stays within the lines of every thing", () => {
  for (const thing of BOOK) {
    const sheet = new Sheet(340, 340);
    const touches = drawingOf(thing, { left: 20, top: 20, width: 300, height: 300 }, seeded(thing.id));
    sheet.append(touches.map(({ chunk }) => chunk));
    expect(painted(sheet).colourAt(0), thing.id).toBe(WHITE);
  }
});

test("nearly every painting is coloured in", () => {
  const box = { left: 250, top: 120, width: 700, height: 560 };
  const plain = BOOK.filter((thing) => paintingOf(thing, box, seeded(thing.id))[1].length === 0);
  expect(plain.length).toBeLessThan(BOOK.length / 20);
});
