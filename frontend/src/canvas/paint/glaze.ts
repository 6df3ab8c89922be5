/** Strokes that change the colours under them, where a pen covers them: the marker, and colouring behind lines. */
import { blueOf, type Colour, greenOf, mix, redOf, rgb, WHITE } from "../../ink/colour";
import type { Action, Stroke } from "../../ink/history";
import { type Box, COLOUR_BITS, MAX_SHARE, SHARE_SHIFT, Surface } from "./surface";

type Recolour = (under: Colour) => Colour;

/** How many 256ths of its colour a marker leaves on white. */
const MARKER_STRENGTH = 128;
const WHOLE = 256;

/** What a glaze's stroke is painted in, on its mask. */
export const MASKED: Colour = 0;

export function markerTint(colour: Colour): Colour {
  return mix(WHITE, colour, MARKER_STRENGTH);
}

/** Colours are multiplied, as dyes are, so a dark line stays as dark. */
function dyeing(colour: Colour): Recolour {
  const tint = markerTint(colour);
  const times = (one: number, other: number) => ((one * other + 127) / 255) | 0;
  return (under) =>
    rgb(
      times(redOf(under), redOf(tint)),
      times(greenOf(under), greenOf(tint)),
      times(blueOf(under), blueOf(tint)),
    );
}

/** It covers the paper and what was coloured in, but no colour that a pen has drawn with. */
function colouringBehind(colour: Colour, earlier: readonly Action[]): Recolour {
  const ground = new Set<Colour>();
  const lines = new Set<Colour>();
  for (const action of earlier) {
    if (action.type === "clear" || (action.type === "stroke" && action.tool === "marker")) continue;
    (action.type === "stroke" && action.tool === "pen" ? lines : ground).add(action.colour);
  }
  return (under) => (under === WHITE || (ground.has(under) && !lines.has(under)) ? colour : under);
}

/**
 * A stroke is painted on `mask`, and each pixel is then worked out from what it was before the stroke. So it makes
 * no difference how often the stroke passes over a pixel.
 */
export class Glaze {
  readonly mask: Surface;
  private readonly surface: Surface;
  /** Holds only the pixels that the stroke has reached. */
  private readonly under: Surface;
  /** How many 256ths of each pixel the stroke has covered. */
  private readonly covers: Uint16Array;
  private reached: Box[] = [];
  private recolour: Recolour = (under) => under;

  constructor(surface: Surface) {
    this.surface = surface;
    this.mask = new Surface(surface.width, surface.height);
    this.under = new Surface(surface.width, surface.height);
    this.covers = new Uint16Array(surface.main.length);
    this.mask.takeChanged();
  }

  /** `earlier` are the actions since the last clear. */
  begin({ tool, colour }: Stroke, earlier: readonly Action[]): void {
    const { width, main } = this.mask;
    for (const { left, top, right, bottom } of this.reached) {
      for (let start = top * width; start < bottom * width; start += width) {
        main.fill(WHITE, start + left, start + right);
        this.covers.fill(0, start + left, start + right);
      }
    }
    this.reached = [];
    this.recolour = tool === "marker" ? dyeing(colour) : colouringBehind(colour, earlier);
  }

  /** Brings the surface up to date with the mask. */
  apply(): void {
    const box = this.mask.takeChanged();
    if (!box) return;
    const { surface, under, covers } = this;
    const { main: mask, width } = this.mask;
    this.reached.push(box);
    surface.touch(box.left, box.top, box.right, box.bottom);
    for (let start = box.top * width; start < box.bottom * width; start += width) {
      for (let index = start + box.left; index < start + box.right; index++) {
        const pixel = mask[index]!;
        if (pixel === WHITE) continue;
        const share = pixel >> SHARE_SHIFT;
        const cover = (pixel & COLOUR_BITS) === MASKED ? WHOLE - share : share;
        if (cover === covers[index]) continue;
        if (covers[index] === 0) {
          under.main[index] = surface.main[index]!;
          under.fringe[index] = surface.fringe[index]!;
        }
        covers[index] = cover;
        this.lay(index, cover);
      }
    }
  }

  /** A pixel holds two colours at most, so where the stroke's edge meets another edge it is all or nothing. */
  private lay(index: number, cover: number): void {
    const { main, fringe } = this.surface;
    const pixel = this.under.main[index]!;
    const old = pixel & COLOUR_BITS;
    const fresh = this.recolour(old);
    const isMostly = cover > MAX_SHARE;
    if (pixel !== old) {
      if (!isMostly) return;
      main[index] = pixel ^ old ^ fresh;
      fringe[index] = this.recolour(this.under.fringe[index]!);
    } else if (fresh !== old) {
      const share = isMostly ? Math.min(WHOLE - cover, MAX_SHARE) : cover;
      main[index] = (isMostly ? fresh : old) | (share << SHARE_SHIFT);
      fringe[index] = isMostly ? old : fresh;
    }
  }
}
