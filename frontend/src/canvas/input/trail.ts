import { EVEN_PRESSURE, MAX_COORDINATE, MIN_COORDINATE, type Point } from "../../ink/marks";

export interface Place {
  x: number;
  y: number;
}

/** Where a pointer was, in the sheet's pixels. Only a stylus has a force, from 0 to 1. */
export interface Sample extends Place {
  time: number;
  force: number | undefined;
}

/** Points closer than this would show the grid that they are rounded to. */
const MIN_SPACING = 4;
/** Moves much shorter than this many spacings are mostly tremor, and are damped. */
const TREMOR = 1.5;
/** With no stylus, a line thins as it speeds up: to this pressure, at this many pixels a ms. */
const FAST_PRESSURE = 84;
const FAST_SPEED = 4;
const PRESSURE_EASING = 0.25;

/** Turns one stroke's raw samples into steady, well-spaced points. */
export class Trail {
  readonly first: Point;
  private readonly spacing: number;
  private readonly even: boolean;
  private readonly steady: Point;
  private previous: Sample;
  private written: Point;

  /** `scale` is the sheet's pixels to one of the screen's. An `even` trail keeps one width. */
  constructor(start: Sample, scale: number, even: boolean) {
    this.spacing = Math.max(MIN_SPACING, 2 * scale);
    this.even = even;
    this.previous = start;
    this.steady = { x: start.x, y: start.y, pressure: this.pressureOf(start, 0) };
    this.first = this.written = rounded(this.steady);
  }

  /** The next point, once the pointer has gone far enough. */
  follow(sample: Sample): Point | undefined {
    const { steady } = this;
    const speed = distance(sample, this.previous) / Math.max(1, sample.time - this.previous.time);
    const gap = distance(sample, steady);
    const pull = gap / (gap + TREMOR * this.spacing);
    steady.x += (sample.x - steady.x) * pull;
    steady.y += (sample.y - steady.y) * pull;
    steady.pressure += (this.pressureOf(sample, speed) - steady.pressure) * PRESSURE_EASING;
    this.previous = sample;
    if (distance(steady, this.written) < this.spacing) return undefined;
    return (this.written = rounded(steady));
  }

  /** The last point: where the pointer really stopped, unless the line is there already. */
  finish(): Point | undefined {
    const point = rounded({ ...this.previous, pressure: this.steady.pressure });
    const pressedHarder = point.pressure > this.written.pressure;
    return pressedHarder || distance(point, this.written) > 0 ? point : undefined;
  }

  private pressureOf({ force }: Sample, speed: number): number {
    if (this.even) return EVEN_PRESSURE;
    if (force !== undefined) return force * 255;
    return EVEN_PRESSURE - (EVEN_PRESSURE - FAST_PRESSURE) * Math.min(1, speed / FAST_SPEED);
  }
}

export function distance(from: Place, to: Place): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function rounded({ x, y, pressure }: Point): Point {
  const pixel = (at: number) => Math.min(MAX_COORDINATE, Math.max(MIN_COORDINATE, Math.floor(at)));
  return { x: pixel(x), y: pixel(y), pressure: Math.round(pressure) };
}
