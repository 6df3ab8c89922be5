/** PNG is read and written here, not by a canvas, whose pixels some browsers blur with noise. */
import { mix, rgb, WHITE } from "../../ink/colour";
import type { BasePicture } from "../paint/painter";
import type { Pixels } from "../paint/surface";
import { unmix } from "../paint/unmix";

export async function encodePng({ width, height, rgba }: Pixels): Promise<Blob> {
  const { encode } = await import("fast-png");
  return new Blob([encode({ width, height, data: rgba }, { zlib: { level: 1 } }).slice()], {
    type: "image/png",
  });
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
