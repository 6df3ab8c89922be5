import type { Action, Stroke } from "../../ink/history";
import { type Box, COLOUR_BITS, Surface } from "./surface";

/** For each run of like pixels: the first one's index, how many they are, their main and their fringe. */
type Patch = Int32Array;

/** How many actions can be undone without painting the picture afresh, if their patches fit. */
export const JOURNAL_DEPTH = 200;
const MAX_BYTES = 24 * 2 ** 20;

/** What the latest actions painted over, so that an undo costs no more than its action did. */
export class Journal {
  private readonly surface: Surface;
  /** The surface as it was before the action being painted. */
  private readonly before: Surface;
  private entries: { box: Box; patch: Patch }[] = [];
  private bytes = 0;
  private following = false;

  constructor(surface: Surface) {
    this.surface = surface;
    this.before = new Surface(surface.width, surface.height);
  }

  /** Keeps track from the surface as it is now, unless it does already. */
  follow(): void {
    if (!this.following) this.before.copy(this.surface);
    this.following = true;
  }

  /** For when the surface changes with no record. */
  forget(): void {
    this.entries = [];
    this.bytes = 0;
    this.following = false;
  }

  /** Notes what the action has painted over. */
  record(action: Action): void {
    if (!this.following) return;
    const box = action.type === "stroke" ? reachOf(action, this.surface) : this.surface.whole;
    const patch = takeDifference(this.before, this.surface, box);
    this.entries.push({ box, patch });
    this.bytes += patch.byteLength;
    while (this.entries.length > JOURNAL_DEPTH || this.bytes > MAX_BYTES) {
      this.bytes -= this.entries.shift()!.patch.byteLength;
    }
  }

  /** Takes the latest action off the surface. False if there is no record of it. */
  revert(): boolean {
    const entry = this.entries.pop();
    if (!entry) return false;
    const { box, patch } = entry;
    this.bytes -= patch.byteLength;
    restore(this.surface, patch);
    restore(this.before, patch);
    this.surface.touch(box.left, box.top, box.right, box.bottom);
    return true;
  }
}

/** Under the hardest pressure, a nib's radius is still less than its size. */
function reachOf({ points, size }: Stroke, { width, height }: Surface): Box {
  const reach = size + 2;
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (const { x, y } of points) {
    box.left = Math.max(0, Math.min(box.left, x - reach));
    box.top = Math.max(0, Math.min(box.top, y - reach));
    box.right = Math.min(width, Math.max(box.right, x + reach + 1));
    box.bottom = Math.min(height, Math.max(box.bottom, y + reach + 1));
  }
  return box;
}

/** Brings `old` up to date with `now`, and returns what it held. A fringe counts only where it has a share. */
function takeDifference(old: Surface, now: Surface, box: Box): Patch {
  const runs: number[] = [];
  let runEnd = -1;
  for (let row = box.top; row < box.bottom; row++) {
    const rowEnd = row * now.width + box.right;
    for (let index = row * now.width + box.left; index < rowEnd; index++) {
      const main = old.main[index]!;
      const isSoft = main > COLOUR_BITS;
      const fringe = isSoft ? old.fringe[index]! : 0;
      if (main === now.main[index] && (!isSoft || fringe === now.fringe[index])) continue;
      const count = runs.length - 3;
      if (index === runEnd && runs[count + 1] === main && runs[count + 2] === fringe) runs[count]! += 1;
      else runs.push(index, 1, main, fringe);
      runEnd = index + 1;
      old.main[index] = now.main[index]!;
      old.fringe[index] = now.fringe[index]!;
    }
  }
  return new Int32Array(runs);
}

function restore({ main, fringe }: Surface, patch: Patch): void {
  for (let run = 0; run < patch.length; run += 4) {
    const end = patch[run]! + patch[run + 1]!;
    for (let index = patch[run]!; index < end; index++) {
      main[index] = patch[run + 2]!;
      fringe[index] = patch[run + 3]!;
    }
  }
}
