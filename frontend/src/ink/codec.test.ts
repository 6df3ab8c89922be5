import { expect, test, vi } from "vitest";
import { decodeMarks, encodeMarks, type Mark } from "./marks";
import { Sheet } from "./sheet";
import { decodeInk, encodeInk } from "./wire";

const MARKS: Mark[] = [
  { type: "begin", tool: "eraser", colour: 0x0a0b0c, size: 120 },
  { type: "points", points: [{ x: -2048, y: 4095, pressure: 255 }] },
  { type: "end" },
  { type: "fill", colour: 0xff0001, x: 1199, y: 2 },
  { type: "undo" },
  { type: "redo" },
  { type: "clear" },
];
const BYTES = Uint8Array.from(
  [
    [1, 1, 10, 11, 12, 120],
    [2, 1, 0, 0xf8, 0xff, 0x0f, 255],
    [3],
    [4, 255, 0, 1, 0xaf, 4, 2, 0],
    [5, 6, 7],
  ].flat(),
);

test("marks have the bytes that the protocol gives", () => {
  expect(encodeMarks(MARKS)).toEqual(BYTES);
  expect([...decodeMarks(BYTES)]).toEqual(MARKS);
});

test("a chunk that is cut short, or holds an unknown mark, gives the marks before that", () => {
  for (let length = 0; length < BYTES.length; length++) {
    const marks = [...decodeMarks(BYTES.subarray(0, length))];
    expect(marks).toEqual(MARKS.slice(0, marks.length));
  }
  expect([...decodeMarks(Uint8Array.of(7, 99, 7))]).toEqual([{ type: "clear" }]);
});

test("a message has the bytes that the protocol gives", () => {
  const chunks = [Uint8Array.of(7), Uint8Array.of(5, 6)];
  const message = encodeInk(3, 258, chunks);
  expect([...message]).toEqual([3, 0, 0, 0, 2, 1, 0, 0, 1, 0, 7, 2, 0, 5, 6]);
  expect(decodeInk(message.buffer)).toEqual({ sheet: 3, first: 258, chunks });
  expect(() => decodeInk(message.slice(0, -1).buffer)).toThrow(RangeError);
});

test("a sheet counts its bytes and tells listeners of real changes only", () => {
  const sheet = new Sheet();
  const listener = vi.fn();
  const unsubscribe = sheet.subscribe(listener);
  sheet.append([Uint8Array.of(7), Uint8Array.of(5, 6)]);
  sheet.append([]);
  sheet.cutTo(2);
  expect([sheet.bytes, listener.mock.calls.length]).toEqual([3, 1]);
  sheet.cutTo(1);
  expect([sheet.bytes, sheet.chunks.length, listener.mock.calls.length]).toEqual([1, 1, 2]);
  unsubscribe();
  sheet.cutTo(0);
  expect(listener).toHaveBeenCalledTimes(2);
});
