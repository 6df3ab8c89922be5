/** Says which of the book's things a picture is most like. It knows nothing but the lines. */
import { BOOK, type Thing } from "../book/book";
import type { Line } from "../lines";
import { dashesOf, featuresOf, likeness, type Tilt, unit } from "./features";

/** People draw askew, and facing either way. */
const TILTS = [1, -1].flatMap((facing): Tilt[] =>
  [
    [0, 0],
    [0.2, 0],
    [-0.2, 0],
    [0.2, -0.2],
    [-0.2, 0.2],
  ].map(([lean, slope]) => [facing, facing * lean!, slope!, 1]),
);
/** A thing is judged mostly by its nearest doodle, and by this much on all of them. */
const SHARE_OF_ALL = 1 / 3;

export interface Match {
  thing: Thing;
  /** From -1 to 1. A fair drawing of the thing is above 0.5 or so. */
  likeness: number;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const bookFeatures = BOOK.map(({ doodles }) => doodles.map((doodle) => featuresOf(dashesOf(doodle))));
const everyGlance = bookFeatures.flat();
const usual = everyGlance[0]!.map((_, at) => mean(everyGlance.map((seen) => seen[at]!)));

/** What all pictures have in common says nothing of any one. */
function distinct(seen: Float32Array): Float32Array {
  return unit(seen.map((value, at) => value - usual[at]!));
}

const examples = bookFeatures.map((ofThing) => ofThing.map(distinct));

/** The things that `fits` allows, the likeliest first. A picture with no lines shows none. */
export function look(lines: Line[], fits: (thing: Thing) => boolean = () => true): Match[] {
  const dashes = dashesOf(lines);
  if (dashes.length < 2) return [];
  const views = TILTS.map((tilt) => distinct(featuresOf(dashes, tilt)));
  return BOOK.flatMap((thing, index) => {
    if (!fits(thing)) return [];
    const scores = examples[index]!.map((example) =>
      Math.max(...views.map((view) => likeness(view, example))),
    );
    return { thing, likeness: (1 - SHARE_OF_ALL) * Math.max(...scores) + SHARE_OF_ALL * mean(scores) };
  }).sort((one, other) => other.likeness - one.likeness);
}
