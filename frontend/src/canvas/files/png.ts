/** PNG is read and written here, not by a canvas, whose pixels some browsers blur with noise. */
import { mix, rgb, WHITE } from "../../ink/colour";
import type { BasePicture } from "../paint/painter";
import type { Pixels } from "../paint/surface";
import { unmix } from "../paint/unmix";

/** Pictures are opaque, and encoding takes time by the byte. */
function withoutAlpha(rgba: Uint8ClampedArray): Uint8Array {
  const bytes = new Uint8Array((rgba.length / 4) * 3);
  for (let from = 0, to = 0; to < bytes.length; from += 4, to += 3) {
    bytes[to] = rgba[from]!;
    bytes[to + 1] = rgba[from + 1]!;
    bytes[to + 2] = rgba[from + 2]!;
  }
  return bytes;
}

export async function encodePng({ width, height, rgba }: Pixels): Promise<Blob> {
  const { encode } = await import("fast-png");
  const png = encode({ width, height, data: withoutAlpha(rgba), channels: 3 }, { zlib: { level: 1 } });
  return new Blob([png.slice()], { type: "image/png" });
}

/** Reads an RGB or RGBA PNG, to go under the ink of a sheet of the same size. */
export async function loadBase(png: Blob): Promise<BasePicture> {
  const { decode } = await import("fast-png");
  const { width, height, data, channels, depth } = decode(await png.arrayBuffer());
  if (depth !== 8 || channels < 3) throw new Error("A base picture must be an 8-bit RGB or RGBA PNG.");
  const pixels = new Int32Array(width * height);
  for (let index = 0; index < pixels.length; index++) {
    const at = index * channels;
    const colour = rgb(data[at]!, data[at + 1]!, data[at + 2]!);
    pixels[index] = channels === 4 ? mix(WHITE, colour, Math.round((data[at + 3]! * 256) / 255)) : colour;
  }
  return unmix(pixels, width, height);
}
