import type { Place } from "./trail";

/** How the paper lies: its size, and its top left corner, as multiples of the frame that it fills when whole. */
export interface Zoom extends Place {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };
const MAX_SCALE = 6;
/** A pinch that ends this near the whole sheet meant the whole sheet. */
const NEARLY_WHOLE = 1.08;
/** A trackpad's pinch comes as a wheel with Ctrl. So much of it doubles the size. */
const WHEEL_TO_DOUBLE = 100;

/**
 * Enlarges by `factor`, and brings what was at `from` to `to`. The paper grows into the `room` around its frame, in the
 * middle, and moves only as far as it still fills that room.
 */
export function moved(
  zoom: Zoom,
  from: Place,
  to: Place,
  factor: number,
  room: Place = { x: 1, y: 1 },
): Zoom {
  const scale = Math.min(MAX_SCALE, Math.max(1, zoom.scale * factor));
  function corner(axis: "x" | "y") {
    const middle = (1 - scale) / 2;
    const play = Math.max(0, scale - room[axis]) / 2;
    const wanted = to[axis] - ((from[axis] - zoom[axis]) * scale) / zoom.scale;
    return Math.min(middle + play, Math.max(middle - play, wanted));
  }
  return { scale, x: corner("x"), y: corner("y") };
}

/** Enlarges and moves the paper. Its parent is its frame, and the frame's is its room. Places are in the window's pixels. */
export class Viewport {
  private readonly paper: HTMLElement;
  private readonly onZoomed: (zoomed: boolean) => void;
  private zoom = WHOLE;

  constructor(paper: HTMLElement, onZoomed: (zoomed: boolean) => void) {
    this.paper = paper;
    this.onZoomed = onZoomed;
  }

  move(from: Place, to: Place, factor: number): void {
    const { left, top, width, height } = this.paper.parentElement!.getBoundingClientRect();
    const inFrame = ({ x, y }: Place) => ({ x: (x - left) / width, y: (y - top) / height });
    this.show(moved(this.zoom, inFrame(from), inFrame(to), factor, this.room));
  }

  /** Makes the paper as high as its room. */
  fillRoom(): void {
    const { room } = this;
    const middle = { x: 0.5, y: 0.5 };
    this.show(moved(WHOLE, middle, middle, room.y, room));
  }

  private get room(): Place {
    const frame = this.paper.parentElement!;
    const [inner, outer] = [frame.getBoundingClientRect(), frame.parentElement!.getBoundingClientRect()];
    return { x: outer.width / inner.width, y: outer.height / inner.height };
  }

  /** Over the whole sheet, a plain wheel is left to scroll the page. */
  readonly turnWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && this.zoom.scale === 1) return;
    event.preventDefault();
    const at = { x: event.clientX, y: event.clientY };
    if (event.ctrlKey) this.move(at, at, 2 ** (-event.deltaY / WHEEL_TO_DOUBLE));
    else this.move(at, { x: at.x - event.deltaX, y: at.y - event.deltaY }, 1);
  };

  settle(): void {
    if (this.zoom.scale < NEARLY_WHOLE) this.showWhole();
  }

  showWhole(): void {
    this.show(WHOLE);
  }

  private show(zoom: Zoom): void {
    const { scale, x, y } = (this.zoom = zoom);
    this.paper.style.transform = scale > 1 ? `translate(${x * 100}%, ${y * 100}%) scale(${scale})` : "";
    this.onZoomed(scale > 1);
  }
}
