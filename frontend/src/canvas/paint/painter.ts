import type { Colour } from "../../ink/colour";
import { type Action, History, type Stroke } from "../../ink/history";
import { decodeMarks, isGlaze, type Mark } from "../../ink/marks";
import type { Sheet } from "../../ink/sheet";
import { firmPieces, piece } from "./curve";
import { flood } from "./flood";
import { Glaze, MASKED } from "./glaze";
import { Journal, JOURNAL_DEPTH } from "./journal";
import { type Disc, paintDisc, paintSegment } from "./segment";
import { paintInside } from "./solid";
import { Surface } from "./surface";

/** A picture that lies under a sheet's ink. The tools treat it as they treat earlier ink, but a clear leaves it. */
export type BasePicture = Surface;

const MARKS_BETWEEN_CLOCK_READS = 256;
const COST_BETWEEN_CLOCK_READS = 20_000;

/**
 * Brings a surface up to date with a sheet. All its work can stop at a deadline (a time on
 * `performance.now()`) and go on later, and the pixels do not depend on where it stopped.
 */
export class Painter {
  readonly surface: Surface;
  readonly base: BasePicture | undefined;
  history = new History();

  private readonly sheet: Sheet;
  private readonly journal: Journal | undefined;
  /** Made when it is first needed, since it is larger than the picture. */
  private glaze: Glaze | undefined;
  private cuts: number;
  private chunksRead = 0;
  /** The last stroke was ended for want of more ink. Ink that comes late may go on with it after all. */
  private endedStroke = false;
  private marks: Iterator<Mark, void> | undefined;

  /** The surface holds these actions whole, and the first `pieces` pieces of the stroke `begun`. */
  private done: Action[] = [];
  private begun: Stroke | undefined;
  private pieces = 0;

  /** A `live` sheet may yet see an undo, which is worth a second copy of the picture. */
  constructor(sheet: Sheet, base?: BasePicture, live = false) {
    this.sheet = sheet;
    this.base = base;
    this.cuts = sheet.cuts;
    this.surface = new Surface(sheet.width, sheet.height);
    this.journal = live ? new Journal(this.surface) : undefined;
    if (base) this.clear();
  }

  /** How many of the history's steps are painted. */
  get step(): number {
    const { next } = this;
    return next ? next.stepsBefore + this.pieces : this.history.steps;
  }

  /** Takes the sheet's new chunks into the history. False if time ran out first. */
  read(deadline = Infinity): boolean {
    if (this.cuts !== this.sheet.cuts || (this.endedStroke && this.chunksRead < this.sheet.chunks.length)) {
      this.endedStroke = false;
      this.cuts = this.sheet.cuts;
      this.history = new History();
      this.chunksRead = 0;
      this.marks = undefined;
    }
    for (let turn = 1; ; turn++) {
      if (turn % MARKS_BETWEEN_CLOCK_READS === 0 && performance.now() > deadline) return false;
      const next = this.marks?.next();
      if (next && !next.done) {
        this.history.apply(next.value);
        continue;
      }
      const chunk = this.sheet.chunks[this.chunksRead];
      if (!chunk) break;
      this.marks = decodeMarks(chunk);
      this.chunksRead += 1;
    }
    if (this.history.open && !this.sheet.open) {
      this.history.apply({ type: "end" });
      this.endedStroke = true;
    }
    return true;
  }

  /** Paints what was read, up to the step `limit`. False if time ran out first. */
  paint(deadline = Infinity, limit = Infinity): boolean {
    this.rewind();
    this.skipToClear(limit);
    for (let action = this.next; action && action.stepsBefore < limit; action = this.next) {
      if (!this.begun) this.prepareJournal();
      if (action.type === "stroke") {
        const inTime = this.paintStroke(action, deadline, limit - action.stepsBefore);
        if (this.pieces <= action.points.length) return inTime;
      } else if (action.type === "fill") {
        flood(this.surface, action.colour, action.x, action.y);
      } else {
        this.clear();
      }
      this.finish(action);
      if (this.next && performance.now() > deadline) return false;
    }
    return true;
  }

  private get next(): Action | undefined {
    return this.actionAt(this.done.length);
  }

  private actionAt(index: number): Action | undefined {
    return index < this.history.count ? this.history.actions[index] : undefined;
  }

  /** While catching up, only the last actions are worth recording. */
  private prepareJournal(): void {
    if (this.history.count - this.done.length <= JOURNAL_DEPTH) this.journal?.follow();
    else this.journal?.forget();
  }

  private finish(action: Action): void {
    this.journal?.record(action);
    this.done.push(action);
    this.begun = undefined;
    this.pieces = 0;
  }

  private clear(): void {
    if (this.base) this.surface.copy(this.base);
    else this.surface.whiten();
  }

  /** Starts from a picture of which the journal knows nothing. */
  private startAfter(actions: Action[]): void {
    this.journal?.forget();
    this.clear();
    this.done = actions;
    this.begun = undefined;
    this.pieces = 0;
  }

  /** Takes off the surface whatever was undone or cut. */
  private rewind(): void {
    if (this.begun && this.begun !== this.next) this.finish(this.begun);
    while (this.done.at(-1) !== this.actionAt(this.done.length - 1)) {
      if (this.journal?.revert()) this.done.pop();
      else this.startAfter([]);
    }
  }

  private skipToClear(limit: number): void {
    const index = this.history.last?.lastClear ?? -1;
    const clear = index > this.done.length ? this.history.actions[index] : undefined;
    if (clear && clear.stepsBefore < limit) this.startAfter(this.history.actions.slice(0, index + 1));
  }

  private paintStroke(stroke: Stroke, deadline: number, maxPoints: number): boolean {
    if (isGlaze(stroke)) {
      const glaze = (this.glaze ??= new Glaze(this.surface));
      if (!this.begun) glaze.begin(stroke, this.done.slice(stroke.lastClear + 1));
      const inTime = this.trace(stroke, glaze.mask, MASKED, deadline, maxPoints);
      glaze.apply();
      return inTime;
    }
    const inTime = this.trace(stroke, this.surface, stroke.colour, deadline, maxPoints);
    if (stroke.tool === "solid" && this.pieces > stroke.points.length) paintInside(this.surface, stroke);
    return inTime;
  }

  private trace(stroke: Stroke, on: Surface, colour: Colour, deadline: number, maxPoints: number): boolean {
    const { points, size } = stroke;
    const ready = stroke === this.history.open ? firmPieces(points.length) : points.length + 1;
    const end = maxPoints >= points.length ? ready : firmPieces(maxPoints);
    let cost = 0;
    while (this.pieces < end) {
      if (cost > COST_BETWEEN_CLOCK_READS) {
        if (performance.now() > deadline) return false;
        cost = 0;
      }
      let from: Disc | undefined;
      for (const to of piece(points, this.pieces, size)) {
        if (from) {
          paintSegment(on, colour, from, to);
          cost += (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + size) * size + 1;
        } else if (this.pieces === 0) {
          paintDisc(on, colour, to);
        }
        from = to;
      }
      this.pieces += 1;
      this.begun = stroke;
    }
    return true;
  }
}
