import { type Colour, WHITE } from "./colour";
import type { Mark, Nib, Point } from "./marks";

interface Placed {
  /** Steps before this action. A step is one point, one fill or one clear. */
  stepsBefore: number;
  /** The index of the latest clear up to and including this action, or -1. */
  lastClear: number;
}

export interface Stroke extends Placed, Nib {
  type: "stroke";
  points: Point[];
}

interface Fill extends Placed {
  type: "fill";
  colour: Colour;
  x: number;
  y: number;
}

export type Action = Stroke | Fill | (Placed & { type: "clear" });

/** Turns marks into the list of actions that undo and redo step through. */
export class History {
  /** The first `count` are in the picture; the rest are undone. */
  readonly actions: Action[] = [];
  count = 0;
  open: Stroke | undefined;

  get last(): Action | undefined {
    return this.count > 0 ? this.actions[this.count - 1] : undefined;
  }

  get steps(): number {
    const last = this.last;
    if (!last) return 0;
    return last.stepsBefore + (last.type === "stroke" ? last.points.length : 1);
  }

  get canUndo(): boolean {
    return this.count > 0;
  }

  get canRedo(): boolean {
    return this.count < this.actions.length;
  }

  apply(mark: Mark): void {
    if (mark.type === "points") {
      this.open?.points.push(...mark.points);
      return;
    }
    this.open = undefined;
    const stepsBefore = this.steps;
    const lastClear = this.last?.lastClear ?? -1;
    switch (mark.type) {
      case "begin": {
        const { tool, size } = mark;
        const colour = tool === "eraser" ? WHITE : mark.colour;
        this.open = { type: "stroke", stepsBefore, lastClear, tool, colour, size, points: [] };
        this.add(this.open);
        break;
      }
      case "fill": {
        const { colour, x, y } = mark;
        this.add({ type: "fill", stepsBefore, lastClear, colour, x, y });
        break;
      }
      case "clear":
        this.add({ type: "clear", stepsBefore, lastClear: this.count });
        break;
      case "undo":
        if (this.canUndo) this.count -= 1;
        break;
      case "redo":
        if (this.canRedo) this.count += 1;
        break;
      case "end":
        break;
    }
  }

  private add(action: Action): void {
    if (this.canRedo) this.actions.length = this.count;
    this.count = this.actions.push(action);
  }
}
