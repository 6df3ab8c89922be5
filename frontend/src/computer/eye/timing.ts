/** What `loadtests/browser/look.py` runs in a browser: milliseconds for each look, from a sheet's ink to a ranking. */
import { encodeMarks } from "../../ink/marks";
import { BOOK } from "../book/book";
import { between, seeded } from "../dice";
import { drawingOf } from "../hand/hand";
import { look } from "./eye";
import { inked } from "./testing";
import { linesOn } from "./visibleLines";

const EASEL = { left: 250, top: 120, width: 700, height: 560 };

function timed(chunks: Uint8Array[]): number {
  const began = performance.now();
  look(linesOn(chunks));
  return performance.now() - began;
}

/** A point every sixtieth of a second, with the pen never at rest. */
function scribble(seconds: number): Uint8Array[] {
  const dice = seeded("scribble");
  return Array.from({ length: seconds }, () => {
    const [x, y] = [between(100, 1100, dice), between(100, 700, dice)];
    const line = Array.from({ length: 60 }, (_, at) => ({
      x: x + 90 * Math.cos(at / 11),
      y: y + 90 * Math.sin(at / 7),
    }));
    return encodeMarks(inked([line], 1, 0));
  });
}

export function timeLooks(): Record<string, number[]> {
  return {
    "a doodle of each thing": BOOK.map((thing) =>
      timed(drawingOf(thing, EASEL, seeded(thing.id)).map(({ chunk }) => chunk)),
    ),
    "two minutes of scribbling": Array.from({ length: 20 }, () => timed(scribble(120))),
  };
}
