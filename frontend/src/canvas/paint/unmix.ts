import { blueOf, type Colour, greenOf, mix, redOf } from "../../ink/colour";
import { MAX_SHARE, SHARE_SHIFT, Surface } from "./surface";

const REACH = 2;
const MAX_CANDIDATES = 4;

/**
 * A surface that shows exactly these pixels, with each soft edge split back into the two colours
 * it was mixed from, so that a fill meets a restored line as cleanly as a fresh one.
 */
export function unmix(pixels: Int32Array, width: number, height: number): Surface {
  const surface = new Surface(width, height);
  surface.main.set(pixels);
  const counts = new Map<Colour, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      const colour = pixels[index]!;
      const others: Colour[] = [];
      let alike = 0;
      for (let row = Math.max(0, y - REACH); row <= Math.min(height - 1, y + REACH); row++) {
        for (let column = Math.max(0, x - REACH); column <= Math.min(width - 1, x + REACH); column++) {
          const other = pixels[row * width + column]!;
          if (other === colour) alike += 1;
          else if (!others.includes(other)) others.push(other);
        }
      }
      // An edge is one pixel thick, and a line has two. More of a colour than that is paint.
      if (others.length < 2 || alike > 2 * (2 * REACH + 1)) continue;
      others.sort((one, other) => counts.get(other)! - counts.get(one)!);
      split(surface, index, colour, others.slice(0, MAX_CANDIDATES));
    }
  }
  return surface;
}

function split(surface: Surface, index: number, colour: Colour, candidates: Colour[]): void {
  for (const [place, one] of candidates.entries()) {
    for (const other of candidates.slice(0, place)) {
      if (trySplit(surface, index, colour, one, other) || trySplit(surface, index, colour, other, one))
        return;
    }
  }
}

function trySplit(surface: Surface, index: number, colour: Colour, main: Colour, fringe: Colour): boolean {
  // Each channel allows a range of shares; the largest of their least is the first that can fit all.
  let share = 1;
  for (const channel of [redOf, greenOf, blueOf]) {
    const span = channel(fringe) - channel(main);
    const moved = channel(colour) - channel(main);
    if (span > 0) share = Math.max(share, Math.ceil((256 * moved - 128) / span));
    if (span < 0) share = Math.max(share, Math.ceil((256 * moved + 127) / span));
  }
  if (share > MAX_SHARE || mix(main, fringe, share) !== colour) return false;
  surface.main[index] = main | (share << SHARE_SHIFT);
  surface.fringe[index] = fringe;
  return true;
}
