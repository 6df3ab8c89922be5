import { describe, expect, test } from "vitest";
import { WHITE } from "../../ink/colour";
import { encodeMarks, INK_TOOLS, type Mark } from "../../ink/marks";
import { Sheet } from "../../ink/sheet";
import { flowing } from "../show/pace";
import {
  BLACK,
  BLUE,
  dice,
  differences,
  fill,
  painted,
  pixelsOf,
  RED,
  ring,
  sheetOf,
  stroke,
} from "../testing";
import { JOURNAL_DEPTH } from "./journal";
import { Painter } from "./painter";
import { paintDisc, paintSegment } from "./segment";
import { Surface } from "./surface";

const UNDO: Mark = { type: "undo" };
const REDO: Mark = { type: "redo" };
const CLEAR: Mark = { type: "clear" };
const PAST = -1;

const first = stroke([
  [10, 10],
  [60, 30],
  [110, 10],
]);
const second = stroke(
  [
    [60, 0],
    [60, 79],
  ],
  9,
  RED,
);
const picture = (marks: Mark[]) => painted(sheetOf(marks));
const at = (surface: Surface, x: number, y: number) => surface.colourAt(y * surface.width + x);

describe("history", () => {
  test.each<[string, Mark[], Mark[]]>([
    ["undo takes back a stroke", [...first, ...second, UNDO], first],
    ["undo takes back a fill", [...first, fill(5, 70, RED), UNDO], first],
    ["undo takes back a clear", [...first, CLEAR, UNDO], first],
    ["redo brings back what was undone", [...first, ...second, UNDO, UNDO, REDO], first],
    ["a new action drops what was undone", [...first, UNDO, ...second, REDO], second],
    ["undo and redo stop at the ends", [UNDO, REDO, ...first, UNDO, UNDO, REDO, REDO], first],
    ["clear whitens the sheet", [...first, fill(5, 70, RED), CLEAR, ...second], second],
    ["any mark but points ends a stroke", [...first.slice(0, -1), REDO, ...second.slice(1)], first],
    ["points with no stroke open are ignored", second.slice(1), []],
  ])("%s", (_rule, marks, same) => {
    expect(differences(picture(marks), picture(same))).toBe(0);
  });
});

describe("strokes", () => {
  test("a stroke that is cut off keeps its tip, and goes on if the rest comes late", () => {
    const sheet = sheetOf(first.slice(0, 3));
    const painter = new Painter(sheet, undefined, true);
    const differsFrom = (marks: Mark[]) => {
      painter.read();
      painter.paint();
      return differences(painter.surface, picture(marks));
    };
    const cut: Mark[] = [...first.slice(0, 3), { type: "end" }];
    sheet.setOpen(true);
    expect(differsFrom(cut)).toBeGreaterThan(0);
    sheet.setOpen(false);
    expect(differsFrom(cut)).toBe(0);
    sheet.append([encodeMarks(first.slice(3))]);
    expect(differsFrom(first)).toBe(0);
  });

  test("a tap is a dot as wide as the nib, with a soft edge", () => {
    const dot = picture(stroke([[60, 40]], 20));
    expect([at(dot, 69, 40), at(dot, 70, 40), at(dot, 71, 40)]).toEqual([BLACK, 0x7f7f7f, WHITE]);
  });

  test("pressure sets the width", () => {
    const inked = (pressure: number) =>
      differences(picture(stroke([[60, 40]], 20, BLACK, pressure)), picture([]));
    expect(inked(30)).toBeLessThan(inked(128) / 2);
    expect(inked(255)).toBeGreaterThan(inked(128) * 2);
  });

  test("the eraser paints white, whatever its colour", () => {
    const erased = picture([
      fill(0, 0, RED),
      { type: "begin", tool: "eraser", colour: BLUE, size: 9 },
      ...second.slice(1),
    ]);
    expect([at(erased, 60, 40), at(erased, 20, 40)]).toEqual([WHITE, RED]);
  });

  test("a stroke that leaves the sheet does not wrap round to the other side", () => {
    const left = picture(
      stroke([
        [100, 10],
        [4095, 10],
        [4095, 70],
        [100, 70],
      ]),
    );
    expect([at(left, 119, 10), at(left, 119, 70)]).toEqual([BLACK, BLACK]);
    expect(pixelsOf(left).every((colour, index) => index % 120 > 90 || colour === WHITE)).toBe(true);
  });

  test("a segment covers what a disc dragged along it would", () => {
    const roll = dice(1);
    for (let round = 0; round < 150; round++) {
      const from = { x: roll(200) / 4, y: roll(200) / 4, radius: 1 + roll(14) };
      const to = {
        x: round % 5 ? roll(200) / 4 : from.x,
        y: round % 7 ? roll(200) / 4 : from.y,
        radius: from.radius,
      };
      const [fast, slow] = [new Surface(48, 48), new Surface(48, 48)];
      paintDisc(fast, BLACK, from);
      paintSegment(fast, BLACK, from, to);
      for (let share = 0; share <= 1; share += 1 / 256) {
        paintDisc(slow, BLACK, {
          ...from,
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        });
      }
      const errors = pixelsOf(fast).map((colour, index) =>
        Math.abs((colour & 255) - (slow.colourAt(index) & 255)),
      );
      expect(Math.max(...errors)).toBeLessThan(8);
    }
  });
});

describe("fill", () => {
  test("stays inside the thinnest line", () => {
    for (let radius = 8; radius < 38; radius++) {
      const filled = picture([...ring(60, 40, radius, 1, 0), fill(60, 40, RED)]);
      expect([at(filled, 60, 40), at(filled, 0, 0)]).toEqual([RED, WHITE]);
    }
  });

  test.each([2, 4, 9, 22])("meets a line of size %i as if it had been there first", (size) => {
    const line = ring(60, 40, 25, size);
    const after = picture([
      ...line,
      fill(60, 40, RED),
      fill(0, 0, RED),
      fill(60, 40, BLUE),
      fill(0, 0, BLUE),
    ]);
    expect(differences(after, picture([fill(0, 0, BLUE), ...line]))).toBe(0);
  });

  test("leaves no specks in the tip of a sharp wedge", () => {
    for (let spread = 12; spread < 30; spread++) {
      const sides = [
        ...stroke([
          [0, 20],
          [110, 45],
        ]),
        ...stroke([
          [0, 20 + spread],
          [110, 45],
        ]),
      ];
      const filled = picture([...sides, fill(2, 20 + (spread >> 1), BLACK), fill(119, 0, BLACK)]);
      expect(pixelsOf(filled).filter((colour) => (colour & 255) > 64)).toHaveLength(0);
    }
  });

  test("leaves the far side of a thin line as it was", () => {
    const line = stroke(
      [
        [-5, 20],
        [125, 51],
      ],
      1,
    );
    const [before, after] = [picture(line), picture([...line, fill(0, 0, RED)])];
    const beyond = (index: number) => Math.floor(index / 120) > 20.5 + (((index % 120) + 5) * 31) / 130;
    expect(
      pixelsOf(after).filter(
        (colour, index) =>
          beyond(index) && colour !== before.colourAt(index) && (before.colourAt(index) & 255) > 128,
      ),
    ).toHaveLength(0);
  });

  test("on a line recolours it, soft edge and all", () => {
    const line = (colour: number) =>
      stroke(
        [
          [10, 10],
          [110, 60],
        ],
        9,
        colour,
      );
    expect(differences(picture([...line(BLACK), fill(10, 10, RED)]), picture(line(RED)))).toBe(0);
  });

  test("off the sheet does nothing", () => {
    expect(differences(picture([fill(120, 0, RED), fill(0, 80, RED)]), picture([]))).toBe(0);
  });
});

describe("the picture is a function of its ink", () => {
  function randomMark(roll: (below: number) => number): Mark {
    const kind = roll(40);
    const colour = [BLACK, RED, BLUE, WHITE][roll(4)]!;
    if (kind < 8)
      return { type: "begin", tool: INK_TOOLS[roll(7)] ?? "pen", colour, size: 1 + roll(roll(4) ? 8 : 120) };
    if (kind < 14) return fill(roll(120), roll(80), colour);
    if (kind < 20) return kind < 18 ? UNDO : REDO;
    if (kind === 20) return roll(3) ? { type: "end" } : CLEAR;
    const point = () => ({ x: roll(160) - 20, y: roll(120) - 20, pressure: roll(256) });
    return { type: "points", points: Array.from({ length: 1 + roll(4) }, point) };
  }

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("however it is split, paced, interrupted or cut (seed %i)", (seed) => {
    const roll = dice(seed);
    const sheet = new Sheet(120, 80);
    const live = new Painter(sheet, undefined, true);
    for (let round = 1; round <= 200; round++) {
      if (roll(40) === 0) sheet.cutTo(Math.max(0, sheet.chunks.length - roll(5)));
      sheet.append([encodeMarks(Array.from({ length: 1 + roll(3) }, () => randomMark(roll)))]);
      if (roll(4) && live.read(PAST)) live.paint(roll(2) ? PAST : Infinity, live.step + roll(12));
      if (round % 20 !== 0) continue;
      live.read();
      live.paint();
      const whole = new Sheet(120, 80);
      whole.append([Uint8Array.from(sheet.chunks.flatMap((chunk) => [...chunk]))]);
      expect(differences(live.surface, painted(whole))).toBe(0);
    }
  });

  test("an undo of the widest, hardest stroke leaves no trace, and marks all of it to be shown again", () => {
    const sheet = sheetOf(stroke([[200, 200]], 120, BLACK, 255), 400, 400);
    const painter = new Painter(sheet, undefined, true);
    const shown = new Uint8ClampedArray(400 * 400 * 4);
    for (const marks of [[], [UNDO]]) {
      sheet.append([encodeMarks(marks)]);
      painter.read();
      painter.paint();
      painter.surface.writeRgba(shown, painter.surface.takeChanged()!);
      expect(shown.includes(0)).toBe(marks.length === 0);
    }
    expect(shown.every((byte) => byte === 255)).toBe(true);
  });

  test("a flood of fills is painted in slices, and only an undo past the journal paints them again", () => {
    const sheet = sheetOf(Array.from({ length: 300 }, (_, index) => fill(0, 0, index)));
    const painter = new Painter(sheet, undefined, true);
    const slices = () => {
      let count = 1;
      while (!(painter.read(PAST) && painter.paint(PAST))) count += 1;
      return count;
    };
    expect(slices()).toBeGreaterThanOrEqual(300);
    for (let undos = 1; undos <= JOURNAL_DEPTH + 1; undos++) {
      sheet.append([encodeMarks([UNDO])]);
      expect(slices()).toBe(undos <= JOURNAL_DEPTH ? 1 : 300 - undos);
      expect(at(painter.surface, 0, 0)).toBe(299 - undos);
    }
  });
});

test("a viewer spreads a chunk over a few frames, but catches up at once", () => {
  const pace = flowing();
  expect(pace(0, 10, 16)).toBe(10);
  expect([pace(10, 16, 16), pace(12, 16, 16), pace(14, 16, 16), pace(15, 16, 16)]).toEqual([12, 14, 15, 16]);
  expect(pace(16, 5000, 16)).toBe(5000);
});
