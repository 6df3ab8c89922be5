import type { Sheet } from "../../ink/sheet";
import { breathe, finish } from "../paint/finish";
import { type BasePicture, Painter } from "../paint/painter";
import type { Pixels } from "../paint/surface";
import { replayMs } from "../show/pace";

const FRAME_MS = 100;
const KEEP_LAST_FRAME = 1;

/** Its pixels are not to be changed once it is handed over. */
export interface Frame extends Pixels {
  ms: number;
}

/** The picture being drawn, between blank and finished, at half the sheet's width and height. */
export async function* replayFrames(sheet: Sheet, base?: BasePicture): AsyncGenerator<Frame> {
  const painter = new Painter(sheet, base);
  await finish(painter, 0);
  const { steps } = painter.history;
  const frames = Math.max(1, Math.min(steps, Math.round(replayMs(steps) / FRAME_MS)));
  for (let frame = 1; frame < frames; frame++) {
    await finish(painter, Math.ceil((steps * frame) / frames));
    yield { ...painter.surface.halved(), ms: FRAME_MS };
  }
}

/** The places of the pixels that differ. The first is always among them, since a palette needs a colour. */
function changesFrom(before: Int32Array | undefined, pixels: Int32Array): Int32Array {
  const places = new Int32Array(pixels.length);
  let count = 1;
  for (let place = 1; place < pixels.length; place++) {
    if (!before || pixels[place] !== before[place]) places[count++] = place;
  }
  return places.subarray(0, count);
}

/** A looping GIF of frames that all have one size. */
export async function encodeGif(frames: AsyncIterable<Frame>): Promise<Blob> {
  const { GIFEncoder, quantize, applyPalette } = await import("gifenc");
  const gif = GIFEncoder();
  let before: Int32Array | undefined;

  for await (const { width, height, rgba, ms } of frames) {
    // What did not change is left transparent, which keeps the file small and the colours to choose among few.
    const pixels = new Int32Array(rgba.buffer);
    const places = changesFrom(before, pixels);
    const changed = new Uint8ClampedArray(places.map((place) => pixels[place]!).buffer);
    const palette = quantize(changed, 255);
    const chosen = applyPalette(changed, palette);
    const unchanged = palette.push([0, 0, 0]) - 1;
    const indices = new Uint8Array(pixels.length).fill(unchanged);
    for (let at = 0; at < places.length; at++) indices[places[at]!] = chosen[at]!;
    gif.writeFrame(indices, width, height, {
      palette,
      delay: ms,
      transparent: before !== undefined,
      transparentIndex: unchanged,
      dispose: KEEP_LAST_FRAME,
    });
    before = pixels;
    await breathe();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
