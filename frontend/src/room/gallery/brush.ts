/** Parlour's look on a canvas: its colours, faces, lettering and logo. */
import type { Pixels } from "../../canvas/paint/surface";
import { Refusal } from "../../net/refusal";
import { outlineOf, seatToken } from "../../ui/Avatar";
import { directionOf } from "../../ui/language/bidi";
import logoUrl from "../../ui/styles/icon.svg";
import { lettersOf, unbrokenRuns } from "../../ui/language/letters";
import { useRoomLanguage } from "../../ui/language/roomLanguage";

export type Brush = CanvasRenderingContext2D;

/** Something of a known size that can paint itself at the brush's origin. */
export interface Block {
  width: number;
  height: number;
  paint: (brush: Brush) => void | Promise<void>;
}

/** The tokens used here are the same in both themes. */
export const INK = "--on-bright";
export const PAPER = "--on-house";
const LINE_HEIGHT = 1.3;
const MOST_NOISE = 16;

export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

function fontOf(size: number): string {
  return `600 ${size}px ${token("--font-display")}`;
}

/** A face's letters are fetched when they are first used, and a canvas does not wait for them. */
export async function loadLetters(text: string): Promise<void> {
  await Promise.allSettled([document.fonts.load(fontOf(16), text)]);
}

export function newBrush(width: number, height: number): Brush {
  const lang = useRoomLanguage.getState() ?? document.documentElement.lang;
  const canvas = Object.assign(document.createElement("canvas"), { width, height, lang });
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

/**
 * Against fingerprinting, some browsers give back stripes or white for what a canvas holds. Asking just after a
 * press makes Firefox offer to allow it. The slight noise that others add does no harm.
 */
export function requireReadableCanvas(): void {
  const brush = newBrush(8, 8);
  brush.fillRect(0, 0, 8, 8);
  if (brush.getImageData(0, 0, 8, 8).data.some((byte, at) => at % 4 < 3 && byte > MOST_NOISE))
    throw new Refusal({
      code: "canvas_blocked",
      message: "The browser does not let this page read a canvas.",
      details: {},
    });
}

export function paintPixels(brush: Brush, { width, height, rgba }: Pixels): void {
  const source = newBrush(width, height);
  source.putImageData(new ImageData(rgba, width, height), 0, 0);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(source.canvas, 0, 0);
  // Safari frees a canvas late, and refuses new ones meanwhile.
  source.canvas.width = 0;
}

/** Text broken into lines where its script allows, and within a word that is wider than a line. */
export function lettering(text: string, size: number, widest = Infinity): Block {
  const measure = newBrush(1, 1);
  measure.font = fontOf(size);
  const widthOf = (line: string) => measure.measureText(line.trimEnd()).width;
  const words = unbrokenRuns(text);
  const lines = [""];
  for (const part of words.flatMap((word) => (widthOf(word) > widest ? lettersOf(word) : [word]))) {
    if (widthOf(lines.at(-1) + part) > widest) lines.push(part);
    else lines[lines.length - 1] += part;
  }
  const width = Math.max(...lines.map(widthOf));
  const direction = directionOf(text);
  return {
    width,
    height: lines.length * size * LINE_HEIGHT,
    paint(brush) {
      brush.font = fontOf(size);
      brush.fillStyle = token(INK);
      Object.assign(brush, { direction, textAlign: "start", textBaseline: "middle" });
      const start = direction === "rtl" ? width : 0;
      lines.forEach((line, row) => brush.fillText(line.trim(), start, (row + 0.5) * size * LINE_HEIGHT));
    },
  };
}

export function face(seat: number, size: number): Block {
  const { head, sprouts, eyes, mouth } = outlineOf(seat);
  return {
    width: size,
    height: size,
    paint(brush) {
      brush.scale(size / 48, size / 48);
      Object.assign(brush, { lineCap: "round", lineJoin: "round", lineWidth: 2.2, strokeStyle: token(INK) });
      brush.fillStyle = token(seatToken(seat));
      brush.fill(new Path2D(head));
      for (const line of [head, sprouts, mouth]) brush.stroke(new Path2D(line));
      brush.lineWidth = 3.8;
      brush.stroke(new Path2D(eyes));
    },
  };
}

export function logo(size: number): Block {
  return {
    width: size,
    height: size,
    async paint(brush) {
      const image = Object.assign(new Image(), { src: logoUrl });
      await image.decode();
      brush.drawImage(image, 0, 0, size, size);
    },
  };
}
