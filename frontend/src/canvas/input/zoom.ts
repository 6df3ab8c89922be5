import type { Place } from "./trail";

/** How the paper lies in its frame: its size, and its top left corner, as multiples of the frame's. */
export interface Zoom extends Place {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };
const MAX_SCALE = 6;
/** A pinch that ends this near the whole sheet meant the whole sheet. */
const NEARLY_WHOLE = 1.08;
/** A trackpad's pinch comes as a wheel with Ctrl. So much of it doubles the size. */
const WHEEL_TO_DOUBLE = 100;

/** Enlarges by `factor`, and brings what was at `from` to `to`, as far as the paper still fills its frame. */
export function moved(zoom: Zoom, from: Place, to: Place, factor: number): Zoom {
  const scale = Math.min(MAX_SCALE, Math.max(1, zoom.scale * factor));
  const corner = (axis: "x" | "y") =>
    Math.min(0, Math.max(1 - scale, to[axis] - ((from[axis] - zoom[axis]) * scale) / zoom.scale));
  return { scale, x: corner("x"), y: corner("y") };
}

/** Enlarges and moves the paper within its parent. Only this screen sees it. Places are in the window's pixels. */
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
    this.show(moved(this.zoom, inFrame(from), inFrame(to), factor));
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
