import { bytesOf, encodeMarks, type Mark, MAX_POINTS, type Nib, type Point } from "../../ink/marks";
import type { Sheet } from "../../ink/sheet";
import { MAX_CHUNK_BYTES } from "../../ink/wire";
import type { WetInk } from "../show/display";

const CHUNK_INTERVAL_MS = 50;
/** Room for the most that one touch can add: a begin, one point and an end. */
const RESERVE_BYTES = 14;

export function isFull(bytes: number, maxBytes: number): boolean {
  return bytes + RESERVE_BYTES > maxBytes;
}

/** Writes marks on a sheet: the first at once, and then a chunk every 50 ms while more come. */
export class Pen {
  private readonly sheet: Sheet;
  private readonly maxBytes: () => number;
  private readonly onWet: (wet: WetInk | undefined) => void;
  private waiting: Mark[] = [];
  private waitingBytes = 0;
  private stroke: (WetInk & { points: Point[] }) | undefined;
  private drafting = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(sheet: Sheet, maxBytes: () => number, onWet: (wet: WetInk | undefined) => void) {
    this.sheet = sheet;
    this.maxBytes = maxBytes;
    this.onWet = onWet;
  }

  /**
   * Begins a stroke that shows on this screen alone, until it is confirmed or ended. It takes the place of any
   * such stroke before it.
   */
  draft(nib: Nib, points: readonly Point[]): void {
    if (this.drafting) this.takeBack();
    this.end();
    if (this.full) return;
    this.drafting = true;
    this.stroke = { nib, points: [], dry: 0 };
    this.queue({ type: "begin", ...nib });
    for (const [index, point] of points.entries()) if (index === 0 || !this.full) this.addPoint(point);
  }

  /** The stroke goes on the sheet, and the rest of it as it comes. */
  confirm(): void {
    if (!this.drafting) return;
    this.drafting = false;
    this.flushSoon();
  }

  extend(point: Point): void {
    if (this.full) this.end();
    else this.addPoint(point);
  }

  end(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    this.drafting = false;
    this.queue({ type: "end" });
    this.flushNow();
  }

  /** Ends the stroke and undoes it. A draft leaves no trace. */
  takeBack(): void {
    if (this.drafting) {
      this.drafting = false;
      this.stroke = undefined;
      this.waiting = [];
      this.waitingBytes = 0;
      this.onWet(undefined);
    } else if (this.stroke) this.put({ type: "undo" });
  }

  /** Writes a fill, an undo, a redo or a clear. */
  put(mark: Mark): void {
    this.end();
    if (this.full) return;
    this.queue(mark);
    this.flushNow();
  }

  /** Stops for good. The points that were waiting are written, since they were drawn in time. */
  close(): void {
    clearTimeout(this.timer);
    this.stroke = undefined;
    if (this.waiting.length > 0) this.flush();
    this.onWet(undefined);
  }

  private get full(): boolean {
    return isFull(this.sheet.bytes + this.waitingBytes, this.maxBytes());
  }

  private addPoint(point: Point): void {
    if (!this.stroke) return;
    const last = this.waiting.at(-1);
    const points = last?.type === "points" && last.points.length < MAX_POINTS ? last.points : [];
    if (last && points.length > 0) {
      this.waiting.pop();
      this.waitingBytes -= bytesOf(last);
    }
    this.queue({ type: "points", points: [...points, point] });
    this.stroke.points.push(point);
    this.onWet(this.stroke);
    this.flushSoon();
  }

  private queue(mark: Mark): void {
    if (this.waitingBytes + bytesOf(mark) > MAX_CHUNK_BYTES) this.flush();
    this.waiting.push(mark);
    this.waitingBytes += bytesOf(mark);
  }

  /** What is finished must not wait for the timer: a reload or a hand-in could come first. */
  private flushNow(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.flushSoon();
  }

  private flushSoon(): void {
    if (this.drafting || this.timer !== undefined || this.waiting.length === 0) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.flushSoon();
    }, CHUNK_INTERVAL_MS);
    this.flush();
    if (this.stroke) this.stroke.dry = this.stroke.points.length;
    this.onWet(this.stroke);
  }

  private flush(): void {
    const chunk = encodeMarks(this.waiting);
    this.drafting = false;
    this.waiting = [];
    this.waitingBytes = 0;
    this.sheet.append([chunk]);
  }
}
