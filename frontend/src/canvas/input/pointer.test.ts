import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { decodeMarks } from "../../ink/marks";
import { Sheet } from "../../ink/sheet";
import { FIRST_KIT, type Tool, TOOLS } from "../tools";
import { Pen } from "./pen";
import { followPointer } from "./pointer";
import { Viewport, moved, WHOLE } from "./zoom";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a zoom grows into the room around the paper before the paper can move that way", () => {
  const room = { x: 1, y: 2 };
  const corner = { x: 0, y: 0 };
  expect(moved(WHOLE, corner, corner, 1.5, room)).toEqual({ scale: 1.5, x: 0, y: -0.25 });
  expect(moved(WHOLE, corner, { x: 9, y: 9 }, 3, room)).toEqual({ scale: 3, x: 0, y: -0.5 });
  expect(moved(WHOLE, corner, { x: -9, y: -9 }, 3, room)).toEqual({ scale: 3, x: -2, y: -1.5 });
});

/** One element stands for the paper, its frame and its canvas. */
function easel(tool: Tool = "pen") {
  const getBoundingClientRect = () => ({ left: 0, top: 0, width: 600, height: 400 });
  const canvas = Object.assign(new EventTarget(), {
    width: 600,
    height: 400,
    style: { transform: "" },
    parentElement: { getBoundingClientRect, parentElement: { getBoundingClientRect } },
    setPointerCapture: vi.fn(),
    getBoundingClientRect,
  }) as unknown as HTMLCanvasElement;
  const sheet = new Sheet(600, 400);
  const workspace = {
    canvas,
    pen: new Pen(sheet, () => Infinity, vi.fn()),
    colourAt: () => 0,
    onDropper: vi.fn(),
  };
  followPointer(canvas, workspace, new Viewport(canvas, vi.fn()), () => ({ ...FIRST_KIT, tool }));

  function fire(type: string, pointerId: number, clientX: number, fields: object = {}) {
    const event = Object.defineProperty(new Event(`pointer${type}`), "timeStamp", { value: Date.now() });
    const touch = { pointerType: "touch", pointerId, button: 0, clientX, clientY: 200 };
    canvas.dispatchEvent(Object.assign(event, touch, fields));
  }
  const marks = () => sheet.chunks.flatMap((chunk) => [...decodeMarks(chunk)].map(({ type }) => type));
  return { ...workspace, fire, marks };
}

test.each([
  { stylus: false, width: 129, draws: true },
  { stylus: true, width: 129, draws: false },
  { stylus: true, width: 40, draws: true },
])("a touch is judged by its size only after a stylus: %o", ({ stylus, width, draws }) => {
  const { fire, marks } = easel();
  if (stylus) fire("move", 9, 9, { pointerType: "pen" });
  vi.advanceTimersByTime(5000);
  fire("down", 1, 9, { width, height: width });
  fire("up", 1, 9, { width, height: width });
  expect(marks().includes("begin")).toBe(draws);
});

test.each(TOOLS.flatMap((tool) => [[tool, 100, 200] as const, [tool, 3000, 245] as const]))(
  "with the %s, a pinch whose second finger comes after %i ms writes nothing",
  (tool, wait, slidTo) => {
    const { fire, marks, canvas, onDropper } = easel(tool);
    fire("down", 1, 250);
    fire("move", 1, slidTo);
    vi.advanceTimersByTime(wait);
    fire("down", 2, 600 - slidTo);
    fire("move", 1, 2 * slidTo - 300);
    fire("move", 2, 900 - 2 * slidTo);
    fire("up", 2, 0);
    vi.advanceTimersByTime(1000);
    fire("move", 1, 20);
    fire("up", 1, 20);
    expect(marks()).toEqual([]);
    expect(onDropper).not.toHaveBeenCalled();
    expect(Number(/scale\((.*)\)/.exec(canvas.style.transform)?.[1])).toBeCloseTo(2);
  },
);

test.each([
  [300, "undo"],
  [900, "end"],
])("a line that others have seen for %i ms meets a second finger with an %s", (wait, last) => {
  const { fire, marks } = easel();
  fire("down", 1, 100);
  fire("move", 1, 200);
  vi.advanceTimersByTime(wait);
  expect(marks()).toContain("points");
  fire("down", 2, 300);
  fire("move", 1, 50);
  fire("up", 1, 50);
  expect(marks().at(-1)).toBe(last);
});

test("a shape is written once, when the finger lifts", () => {
  const { fire, marks } = easel("ellipse");
  fire("down", 1, 100);
  for (const x of [200, 300, 400]) {
    fire("move", 1, x);
    vi.advanceTimersByTime(400);
  }
  expect(marks()).toEqual([]);
  fire("up", 1, 400);
  expect(marks()).toEqual(["begin", "points", "end"]);
});

test("a zoom keeps its place under the fingers, and the paper always fills its frame", () => {
  const at = { x: 0.25, y: 0.5 };
  const doubled = moved(WHOLE, at, at, 2);
  expect(doubled).toEqual({ scale: 2, x: -0.25, y: -0.5 });
  expect(moved(doubled, at, { x: 9, y: -9 }, 1)).toEqual({ scale: 2, x: 0, y: -1 });
  expect(moved(doubled, at, at, 0.1)).toEqual(WHOLE);
  expect(moved(doubled, at, at, 100).scale).toBe(6);
});
