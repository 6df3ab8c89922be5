/** The marks that chunks are made of, as laid out under "Ink" in docs/protocol.md. */
import { blueOf, type Colour, greenOf, redOf, rgb } from "./colour";

export interface Point {
  x: number;
  y: number;
  pressure: number;
}

/** In the order of their numbers. */
export const INK_TOOLS = ["pen", "eraser", "marker", "behind", "solid"] as const;
export type InkTool = (typeof INK_TOOLS)[number];

export interface Nib {
  tool: InkTool;
  colour: Colour;
  size: number;
}

export type Mark =
  | ({ type: "begin" } & Nib)
  | { type: "points"; points: Point[] }
  | { type: "fill"; colour: Colour; x: number; y: number }
  | { type: "end" | "undo" | "redo" | "clear" };

export const MIN_COORDINATE = -2048;
export const MAX_COORDINATE = 4095;
export const MAX_POINTS = 255;
export const EVEN_PRESSURE = 128;
const POINT_BYTES = 5;

const CODES = { begin: 1, points: 2, end: 3, fill: 4, undo: 5, redo: 6, clear: 7 } as const;
const FIXED_BYTES = { begin: 6, points: 2, end: 1, fill: 8, undo: 1, redo: 1, clear: 1 } as const;

/** Whether a stroke changes the colours under it, and does not simply cover them. */
export function isGlaze({ tool }: Nib): boolean {
  return tool === "marker" || tool === "behind";
}

export function bytesOf(mark: Mark): number {
  return FIXED_BYTES[mark.type] + (mark.type === "points" ? mark.points.length * POINT_BYTES : 0);
}

export function encodeMarks(marks: readonly Mark[]): Uint8Array {
  return Uint8Array.from(marks.flatMap((mark) => [CODES[mark.type], ...fieldsOf(mark)]));
}

function fieldsOf(mark: Mark): number[] {
  const channels = (colour: Colour) => [redOf(colour), greenOf(colour), blueOf(colour)];
  const place = ({ x, y }: { x: number; y: number }) => [x & 255, x >> 8, y & 255, y >> 8];
  switch (mark.type) {
    case "begin":
      return [INK_TOOLS.indexOf(mark.tool), ...channels(mark.colour), mark.size];
    case "points":
      return [mark.points.length, ...mark.points.flatMap((point) => [...place(point), point.pressure])];
    case "fill":
      return [...channels(mark.colour), ...place(mark)];
    default:
      return [];
  }
}

/** The marks of a chunk, up to the first that is unknown or cut short. */
export function* decodeMarks(chunk: Uint8Array): Generator<Mark, void> {
  let offset = 0;
  while (offset < chunk.length) {
    const mark = markAt(chunk, offset);
    if (!mark) return;
    yield mark;
    offset += bytesOf(mark);
  }
}

function markAt(chunk: Uint8Array, offset: number): Mark | undefined {
  const left = chunk.length - offset;
  const byte = (at: number) => chunk[offset + at]!;
  const short = (at: number) => byte(at) | ((byte(at + 1) << 24) >> 16);
  switch (byte(0)) {
    case CODES.begin: {
      if (left < FIXED_BYTES.begin) return undefined;
      const colour = rgb(byte(2), byte(3), byte(4));
      return { type: "begin", tool: INK_TOOLS[byte(1)] ?? "pen", colour, size: byte(5) };
    }
    case CODES.points: {
      if (left < FIXED_BYTES.points) return undefined;
      const end = FIXED_BYTES.points + byte(1) * POINT_BYTES;
      if (left < end) return undefined;
      const points: Point[] = [];
      for (let at = FIXED_BYTES.points; at < end; at += POINT_BYTES) {
        points.push({ x: short(at), y: short(at + 2), pressure: byte(at + 4) });
      }
      return { type: "points", points };
    }
    case CODES.fill:
      if (left < FIXED_BYTES.fill) return undefined;
      return { type: "fill", colour: rgb(byte(1), byte(2), byte(3)), x: short(4), y: short(6) };
    case CODES.end:
      return { type: "end" };
    case CODES.undo:
      return { type: "undo" };
    case CODES.redo:
      return { type: "redo" };
    case CODES.clear:
      return { type: "clear" };
    default:
      return undefined;
  }
}
