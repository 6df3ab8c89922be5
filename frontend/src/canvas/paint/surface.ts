import { type Colour, mix, WHITE } from "../../ink/colour";

/** Columns `left` up to but not including `right`, and likewise rows. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export const COLOUR_BITS = 0xffffff;
export const SHARE_SHIFT = 24;
export const MAX_SHARE = 127;

/** The memory of the last surface to be discarded. Fresh memory costs as much as painting a picture on it. */
let spare: Pick<Surface, "main" | "fringe"> | undefined;

/**
 * Pixels that remember what they are made of. Each has a main colour and, on a soft edge, a
 * fringe colour with a share of under half. A fill floods by main colour and swaps the old
 * colour out of the fringes around it, so it neither leaks through an edge nor leaves a halo.
 */
export class Surface {
  readonly width: number;
  readonly height: number;
  /** The main colour, with the fringe's share, in 256ths, in the top byte. */
  readonly main: Int32Array;
  readonly fringe: Int32Array;
  private changed: Box | undefined;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    const memory = spare?.main.length === width * height ? spare : undefined;
    spare = undefined;
    this.main = memory?.main ?? new Int32Array(width * height);
    this.fringe = memory?.fringe ?? new Int32Array(width * height);
    this.whiten();
  }

  /** Nothing may use it afterwards. */
  discard(): void {
    spare = { main: this.main, fringe: this.fringe };
  }

  get whole(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  whiten(): void {
    this.main.fill(WHITE);
    this.changed = this.whole;
  }

  copy(source: Surface): void {
    this.main.set(source.main);
    this.fringe.set(source.fringe);
    this.changed = this.whole;
  }

  /** Lays `cover` 256ths of a colour on a pixel. Doing so twice adds nothing, so joints don't show. */
  lay(index: number, colour: Colour, cover: number): void {
    const pixel = this.main[index]!;
    const main = pixel & COLOUR_BITS;
    const share = pixel >> SHARE_SHIFT;
    if (cover > MAX_SHARE) {
      const rest = Math.min(256 - cover, MAX_SHARE);
      if (main !== colour) this.fringe[index] = main;
      if (main !== colour || rest < share) this.main[index] = colour | (rest << SHARE_SHIFT);
    } else if (main !== colour && cover > share) {
      this.fringe[index] = colour;
      this.main[index] = main | (cover << SHARE_SHIFT);
    }
  }

  colourAt(index: number): Colour {
    const pixel = this.main[index]!;
    if (pixel <= COLOUR_BITS) return pixel;
    return mix(pixel & COLOUR_BITS, this.fringe[index]!, pixel >> SHARE_SHIFT);
  }

  /** Notes that a box, which may reach past the edges, has to be shown again. */
  touch(left: number, top: number, right: number, bottom: number): void {
    const box = (this.changed ??= { left: this.width, top: this.height, right: 0, bottom: 0 });
    box.left = Math.max(0, Math.min(box.left, Math.floor(left)));
    box.top = Math.max(0, Math.min(box.top, Math.floor(top)));
    box.right = Math.min(this.width, Math.max(box.right, Math.ceil(right)));
    box.bottom = Math.min(this.height, Math.max(box.bottom, Math.ceil(bottom)));
  }

  /** What was touched since the last call. */
  takeChanged(): Box | undefined {
    const box = this.changed;
    this.changed = undefined;
    return box && box.left < box.right && box.top < box.bottom ? box : undefined;
  }

  /** Writes a box into RGBA bytes of the surface's own size. */
  writeRgba(rgba: Uint8ClampedArray, box: Box): void {
    const { main, fringe, width } = this;
    const words = new Int32Array(rgba.buffer, rgba.byteOffset, main.length);
    for (let y = box.top; y < box.bottom; y++) {
      writeRow(main, fringe, words, y * width + box.left, y * width + box.right);
    }
  }

  pixels(): Pixels {
    const rgba = new Uint8ClampedArray(this.main.length * 4);
    this.writeRgba(rgba, this.whole);
    return { width: this.width, height: this.height, rgba };
  }

  /** The picture at half the width and height. */
  halved(): Pixels {
    const width = this.width >> 1;
    const height = this.height >> 1;
    const words = new Int32Array(width * height);
    for (let y = 0; y < height; y++) this.halveRow(y, words.subarray(y * width, (y + 1) * width));
    return { width, height, rgba: new Uint8ClampedArray(words.buffer) };
  }

  private halveRow(y: number, words: Int32Array): void {
    const { main, width } = this;
    for (let x = 0; x < words.length; x++) {
      const above = 2 * (y * width + x);
      const below = above + width;
      let colour = main[above]!;
      const isEven = colour === main[above + 1] && colour === main[below] && colour === main[below + 1];
      if (!isEven || colour > COLOUR_BITS) {
        const upper = mix(this.colourAt(above), this.colourAt(above + 1), 128);
        colour = mix(upper, mix(this.colourAt(below), this.colourAt(below + 1), 128), 128);
      }
      words[x] = wordOf(colour);
    }
  }
}

/** Every browser is little-endian, so a word of RGBA bytes reads 0xAABBGGRR. */
function wordOf(colour: Colour): number {
  return (255 << 24) | ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16);
}

function writeRow(main: Int32Array, fringe: Int32Array, words: Int32Array, start: number, end: number): void {
  for (let index = start; index < end; index++) {
    const pixel = main[index]!;
    const share = pixel >> SHARE_SHIFT;
    words[index] = wordOf(share === 0 ? pixel : mix(pixel, fringe[index]!, share));
  }
}
