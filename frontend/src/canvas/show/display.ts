import { type Colour, toHex, WHITE } from "../../ink/colour";
import type { History } from "../../ink/history";
import { isGlaze, type Nib, type Point } from "../../ink/marks";
import type { Sheet } from "../../ink/sheet";
import type { Place } from "../input/trail";
import { firmPieces, piece } from "../paint/curve";
import { markerTint } from "../paint/glaze";
import { type BasePicture, Painter } from "../paint/painter";
import { outlineOf } from "../paint/solid";
import { COLOUR_BITS } from "../paint/surface";

/** The step to paint up to in this frame, given how long the last frame took. */
export type Pace = (painted: number, total: number, elapsedMs: number) => number;

/** The newest part of the drawer's own stroke, which is not on the sheet yet. */
export interface WetInk {
  nib: Nib;
  points: readonly Point[];
  /** How many of the points are on the sheet. */
  dry: number;
}

interface Options {
  base?: BasePicture | undefined;
  live?: boolean;
  pace: Pace;
  /** Called whenever the canvas has caught up with the sheet. */
  onSettled?: (history: History) => void;
}

/** Painting yields to the page after this long. */
const SLICE_MS = 28;
/** A repaint stays out of sight for this long, so that an undo does not flicker. */
const PATIENCE_MS = 300;
const FRAME_MS = 16;

const displays = new WeakMap<HTMLCanvasElement, Display>();

/** The ink at a pixel of the sheets that lie on one paper, such as a pad's: the topmost that is not white. */
export function colourOn(paper: HTMLElement, pixel: Place): Colour {
  const colours = [...paper.querySelectorAll("canvas")].map((each) => displays.get(each)?.colourAt(pixel));
  return colours.reverse().find((colour) => colour !== undefined && colour !== WHITE) ?? WHITE;
}

/** Keeps a canvas showing a sheet. It only ever writes to the canvas. */
export class Display {
  private pace: Pace;
  private readonly canvas: HTMLCanvasElement;
  private readonly sheet: Sheet;
  private readonly painter: Painter;
  private readonly image: ImageData;
  private readonly onSettled: Options["onSettled"];
  private readonly unsubscribe: () => void;
  private wet: WetInk | undefined;
  private frame: number | undefined;
  private lastFrameAt: number | undefined;
  private shownAt = 0;
  private closed = false;

  constructor(canvas: HTMLCanvasElement, sheet: Sheet, options: Options) {
    this.canvas = canvas;
    this.sheet = sheet;
    this.pace = options.pace;
    this.onSettled = options.onSettled;
    this.painter = new Painter(sheet, options.base, options.live);
    this.image = new ImageData(sheet.width, sheet.height);
    this.unsubscribe = sheet.subscribe(this.wake);
    canvas.addEventListener("contextrestored", this.showAgain);
    displays.set(canvas, this);
    this.show();
    this.wake();
  }

  setPace(pace: Pace): void {
    this.pace = pace;
    this.wake();
  }

  showWet(wet: WetInk | undefined): void {
    this.wet = wet;
    this.wake();
  }

  /** On a soft edge it is the main colour, never a blend that nobody drew with. */
  colourAt({ x, y }: Place): Colour {
    return this.painter.surface.main[y * this.sheet.width + x]! & COLOUR_BITS;
  }

  close(): void {
    this.unsubscribe();
    this.canvas.removeEventListener("contextrestored", this.showAgain);
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.closed = true;
  }

  private readonly wake = (): void => {
    if (this.closed || this.frame !== undefined) return;
    delete this.canvas.dataset.chunks;
    this.frame = requestAnimationFrame(this.paintFrame);
  };

  /** A phone may throw a canvas's pixels away while the page sleeps. */
  private readonly showAgain = (): void => {
    this.painter.surface.touch(0, 0, this.sheet.width, this.sheet.height);
    this.wake();
  };

  private readonly paintFrame = (now: number): void => {
    const { painter } = this;
    const deadline = performance.now() + SLICE_MS;
    if (this.lastFrameAt === undefined) this.shownAt = now;
    const elapsed = this.lastFrameAt === undefined ? FRAME_MS : now - this.lastFrameAt;
    this.frame = undefined;
    this.lastFrameAt = now;

    let limit = 0;
    let inTime = painter.read(deadline);
    if (inTime) {
      limit = this.pace(painter.step, painter.history.steps, elapsed);
      if (limit >= painter.history.steps) limit = Infinity;
      inTime = painter.paint(deadline, limit);
    }
    if (inTime || now - this.shownAt > PATIENCE_MS) {
      this.shownAt = now;
      this.show();
    }
    if (!inTime || limit !== Infinity) {
      this.wake();
      return;
    }
    this.lastFrameAt = undefined;
    this.canvas.dataset.chunks = String(this.sheet.chunks.length);
    this.onSettled?.(painter.history);
  };

  private show(): void {
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const box = this.painter.surface.takeChanged();
    if (box) {
      const { left, top, right, bottom } = box;
      this.painter.surface.writeRgba(this.image.data, box);
      context.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
    }
    if (this.wet) this.sketchWet(context, this.wet);
  }

  /** Wet ink goes on the canvas alone, and marks its place to be wiped by the next frame. */
  private sketchWet(context: CanvasRenderingContext2D, { nib, points, dry }: WetInk): void {
    const colour = nib.tool === "marker" ? markerTint(nib.colour) : nib.colour;
    context.strokeStyle = context.fillStyle = toHex(nib.tool === "eraser" ? WHITE : colour);
    // Near enough to a glaze for the moment that it shows: it spares dark lines, and adds nothing where it overlaps.
    context.globalCompositeOperation = isGlaze(nib) ? "darken" : "source-over";
    if (nib.tool === "solid") {
      context.beginPath();
      for (const { x, y } of outlineOf(points)) context.lineTo(x + 0.5, y + 0.5);
      context.fill();
    }
    context.lineCap = "round";
    context.lineJoin = "round";
    for (let index = firmPieces(dry); index <= points.length; index++) {
      context.beginPath();
      for (const { x, y, radius } of piece(points, index, nib.size)) {
        context.lineWidth = 2 * radius;
        context.lineTo(x + 0.5, y + 0.5);
        const reach = nib.size + 2;
        this.painter.surface.touch(x - reach, y - reach, x + reach, y + reach);
      }
      context.stroke();
    }
  }
}
