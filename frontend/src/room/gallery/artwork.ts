/** From an artwork's paths to its pixels. */
import { type Frame, replayFrames } from "../../canvas/files/gif";
import { loadBase } from "../../canvas/files/png";
import { finish } from "../../canvas/paint/finish";
import { Painter } from "../../canvas/paint/painter";
import { type Pixels, Surface } from "../../canvas/paint/surface";
import { WHITE } from "../../ink/colour";
import { Sheet } from "../../ink/sheet";
import { request } from "../../net/http";
import type { Artwork } from "./exhibit";

export type Size = "half" | "full";

/** How long a strip with no ink to replay stays covered. */
export const STRIP_MS = 700;
const SHARED_MS = 5000;
const BASES_KEPT = 3;
const OPAQUE_WHITE = 255;

const recent = new Map<string, Promise<Blob>>();

/** A still and its replay are wanted together, and share one request. */
function fetchBlob(path: string, token?: string): Promise<Blob> {
  if (!recent.has(path)) {
    const fetched = request(`.${path}`, { token }).then((response) => response.blob());
    const forget = () => recent.delete(path);
    fetched.then(() => setTimeout(forget, SHARED_MS), forget);
    recent.set(path, fetched);
  }
  return recent.get(path)!;
}

export function fetchStrips({ width, height, inks, token }: Artwork): Promise<(Sheet | null)[]> {
  return Promise.all(
    inks.map(async (path) => {
      if (!path) return null;
      const ink = new Uint8Array(await (await fetchBlob(path, token)).arrayBuffer());
      const sheet = new Sheet(width, height / inks.length);
      if (ink.length > 0) sheet.append([ink]);
      return sheet;
    }),
  );
}

/** Sends for what will soon be painted. A failure is for whoever paints it to meet. */
export function fetchAhead({ image, inks, token }: Artwork): void {
  for (const path of image ? [image] : inks) {
    if (path) void fetchBlob(path, token);
  }
}

/** Pictures are painted one at a time, so that a page of them needs the memory of one. */
let easel: Promise<unknown> = Promise.resolve();

function inTurn(paint: () => Promise<Surface>): Promise<Surface> {
  const painted = easel.then(paint);
  easel = painted.catch(() => undefined);
  return painted;
}

/** The latest pictures that lay under another. A chain's next is one more sheet on top of one of them. */
const bases = new Map<string, Promise<Surface>>();

async function paintBase(art: Artwork, under: NonNullable<Artwork["under"]>): Promise<Surface> {
  const { ink, torn } = under.at(-1)!;
  const surface = await surfaceOf({ ...art, inks: [ink], under: under.slice(0, -1) });
  if (torn === undefined) return surface;
  const third = surface.width / 3;
  for (let row = 0; row < surface.height; row++) {
    const start = row * surface.width + torn * third;
    surface.main.fill(WHITE, start, start + third);
  }
  return surface;
}

/** The picture under an artwork's ink, if it lies on one. */
export async function baseOf(art: Artwork): Promise<Surface | undefined> {
  if (!art.under?.length) return undefined;
  const key = JSON.stringify(art.under);
  const base = bases.get(key) ?? paintBase(art, art.under);
  bases.delete(key);
  bases.set(key, base);
  base.catch(() => bases.delete(key));
  if (bases.size > BASES_KEPT) bases.delete(bases.keys().next().value!);
  return base;
}

async function paintSheet(sheet: Sheet, base?: Surface): Promise<Surface> {
  const painter = new Painter(sheet, base);
  await finish(painter);
  return painter.surface;
}

export async function surfaceOf(art: Artwork): Promise<Surface> {
  if (art.image) {
    const png = await fetchBlob(art.image, art.token);
    return inTurn(() => loadBase(png));
  }
  const [strips, base] = await Promise.all([fetchStrips(art), baseOf(art)]);
  return inTurn(async () => {
    if (strips.length === 1 && strips[0]) return paintSheet(strips[0], base);
    const whole = new Surface(art.width, art.height);
    if (base) whole.copy(base);
    for (const [place, sheet] of strips.entries()) {
      if (!sheet) continue;
      const strip = await paintSheet(sheet, base);
      whole.main.set(strip.main, place * strip.main.length);
      whole.fringe.set(strip.fringe, place * strip.main.length);
      strip.discard();
    }
    return whole;
  });
}

export async function pixelsOf(art: Artwork, size: Size): Promise<Pixels> {
  const surface = await surfaceOf(art);
  const pixels = size === "half" ? surface.halved() : surface.pixels();
  surface.discard();
  return pixels;
}

/** The artwork being drawn again from the top down, at half its width and height. */
export async function* filmOf(art: Artwork, lastMs: number): AsyncGenerator<Frame> {
  const { width, height, rgba: whole } = await pixelsOf(art, "half");
  const strips = await fetchStrips(art);
  const stripBytes = whole.length / strips.length;
  const base = await baseOf(art);
  const paper = base?.halved().rgba ?? new Uint8ClampedArray(whole.length).fill(OPAQUE_WHITE);
  const frame = (ms: number) => ({ width, height, rgba: paper.slice(), ms });

  yield frame(STRIP_MS / 2);
  for (const [place, sheet] of strips.entries()) {
    const start = place * stripBytes;
    for await (const { rgba, ms } of sheet ? replayFrames(sheet, base) : []) {
      paper.set(rgba, start);
      yield frame(ms);
    }
    // Each strip ends as the finished picture, whatever its ink says.
    paper.set(whole.subarray(start, start + stripBytes), start);
    yield frame(place === strips.length - 1 ? lastMs : STRIP_MS);
  }
}
