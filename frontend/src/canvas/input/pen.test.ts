import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { decodeMarks, type Point } from "../../ink/marks";
import { Sheet } from "../../ink/sheet";
import { MAX_CHUNK_BYTES } from "../../ink/wire";
import { isFull, Pen } from "./pen";
import { Trail } from "./trail";

const NIB = { tool: "pen", colour: 0, size: 9 } as const;
const point = (x: number): Point => ({ x, y: 0, pressure: 128 });
const marksOf = (sheet: Sheet) => sheet.chunks.flatMap((chunk) => [...decodeMarks(chunk)]);

function penDown(maxBytes = Infinity) {
  const sheet = new Sheet();
  const pen = new Pen(
    sheet,
    () => maxBytes,
    () => undefined,
  );
  pen.draft(NIB, [point(0)]);
  pen.confirm();
  return { sheet, pen };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the first point goes at once, and then twenty chunks a second", () => {
  const { sheet, pen } = penDown();
  expect(sheet.chunks).toHaveLength(1);
  for (let x = 1; x <= 200; x++) {
    pen.extend(point(x));
    vi.advanceTimersByTime(5);
  }
  expect(sheet.chunks).toHaveLength(21);
});

test("a burst of points is split into chunks that the server takes, and none is lost", () => {
  const { sheet, pen } = penDown();
  for (let x = 1; x < 3000; x++) pen.extend(point(x));
  pen.end();
  vi.runAllTimers();
  expect(Math.max(...sheet.chunks.map((chunk) => chunk.length))).toBeLessThanOrEqual(MAX_CHUNK_BYTES);
  const points = marksOf(sheet).flatMap((mark) => (mark.type === "points" ? mark.points : []));
  expect(points).toEqual(Array.from({ length: 3000 }, (_, x) => point(x)));
});

test.each([14, 15, 100, 101, 102, 103, 104])(
  "a limit of %i bytes ends the stroke and is kept",
  (maxBytes) => {
    const { sheet, pen } = penDown(maxBytes);
    for (let x = 1; x < 50; x++) pen.extend(point(x));
    pen.put({ type: "clear" });
    pen.draft(NIB, [point(0)]);
    pen.confirm();
    vi.runAllTimers();
    expect(sheet.bytes).toBeLessThanOrEqual(maxBytes);
    expect(isFull(sheet.bytes, maxBytes)).toBe(true);
    expect(marksOf(sheet).at(-1)).toEqual({ type: "end" });
  },
);

test("a lifted pen leaves nothing waiting for the timer", () => {
  const { sheet, pen } = penDown();
  pen.extend(point(9));
  pen.end();
  pen.put({ type: "undo" });
  expect(marksOf(sheet).map((mark) => mark.type)).toEqual(["begin", "points", "points", "end", "undo"]);
});

test("a pen that is closed mid-stroke writes what it holds, and nothing more", () => {
  const { sheet, pen } = penDown();
  pen.extend(point(9));
  pen.close();
  pen.extend(point(20));
  pen.end();
  vi.runAllTimers();
  expect(marksOf(sheet).slice(2)).toEqual([{ type: "points", points: [point(9)] }]);
});

test("a trail skips tremor, ends where the pointer did, and stays in the protocol's range", () => {
  const sample = (x: number, time: number) => ({ x, y: 10, time, force: undefined });
  const trail = new Trail(sample(10, 0), 1, false);
  expect(trail.finish()).toBeUndefined();
  expect(trail.follow(sample(11, 16))).toBeUndefined();
  expect(trail.finish()?.x).toBe(11);
  expect(trail.follow(sample(-9000, 32))?.x).toBe(-2048);
});
