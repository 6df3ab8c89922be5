import { distance, type Place } from "./trail";
import type { Viewport } from "./zoom";

/** The fingers on the paper. From when there are two until the last has lifted, they move the viewport. */
export class Pinch {
  active = false;
  private readonly viewport: Viewport;
  private readonly fingers = new Map<number, Place>();

  constructor(viewport: Viewport) {
    this.viewport = viewport;
  }

  press(event: PointerEvent): void {
    // A lift can go unreported, and a primary touch is the only one on the screen.
    if (event.isPrimary) this.forget();
    this.fingers.set(event.pointerId, placeOf(event));
    this.active ||= this.fingers.size > 1;
  }

  move(event: PointerEvent): void {
    if (!this.fingers.has(event.pointerId)) return;
    const before = this.grip();
    this.fingers.set(event.pointerId, placeOf(event));
    const after = this.grip();
    if (before && after) this.viewport.move(before.middle, after.middle, after.span / before.span);
  }

  lift(event: PointerEvent): void {
    if (!this.fingers.delete(event.pointerId) || this.fingers.size > 0) return;
    if (this.active) this.viewport.settle();
    this.active = false;
  }

  forget(): void {
    this.fingers.clear();
    this.active = false;
  }

  private grip(): { middle: Place; span: number } | undefined {
    const [one, other] = this.fingers.values();
    if (!one || !other) return undefined;
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return { middle, span: Math.max(1, distance(one, other)) };
  }
}

export function placeOf(event: PointerEvent): Place {
  return { x: event.clientX, y: event.clientY };
}
