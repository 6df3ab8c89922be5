/** Turns doodles into ink, as a person would make it: with a wobble, a few points at a time, and with some colour. */
import { FIRST_KIT, PALETTE } from "../../canvas/tools";
import { type Colour, mix, WHITE } from "../../ink/colour";
import { encodeMarks, EVEN_PRESSURE, type Mark } from "../../ink/marks";
import type { Thing } from "../book/book";
import { readDoodle } from "../book/notation";
import { between, type Dice, pick } from "../dice";
import { type Box, boxAround, evenly, type Line, type Spot } from "../lines";
import { fillsFor } from "./colouring";
import { CRAYON_SIZE, crayonRows } from "./crayon";

const POINT_GAP = 7;
/** The wobble dies away at the top, where a line may have to meet one on another sheet. */
const STEADY_TOP = 60;
const POINTS_PER_CHUNK = 3;
const CHUNK_SECONDS = 0.06;
/** A thing's first doodle is the easiest to recognise. */
const SHARE_OF_FIRST = 0.6;
/** In 256ths, the white in the colour around a painting. */
const PALE = 170;

const INK = FIRST_KIT.colour;
const QUESTION_MARK = readDoodle("S 28 30 36 10 58 6 72 24 62 44 50 56 50 72 O 50 90 4");

export function colourCalled(wanted: (typeof PALETTE)[number]["name"]): Colour {
  return PALETTE.find(({ name }) => name === wanted)!.colour;
}

/** These make a good fill and a faint line. */
const DARKER = new Map([
  [colourCalled("yellow"), colourCalled("orange")],
  [colourCalled("peach"), colourCalled("brown")],
]);

/** A chunk of ink, and the seconds that pass before it. */
export interface Touch {
  wait: number;
  chunk: Uint8Array;
}

/** As large as fits, in the middle. */
function fitted(lines: Line[], box: Box): Line[] {
  const own = boxAround(lines.flat());
  const scale = Math.min(box.width / own.width, box.height / own.height);
  return lines.map((line) =>
    line.map(({ x, y }) => ({
      x: box.left + box.width / 2 + (x - own.left - own.width / 2) * scale,
      y: box.top + box.height / 2 + (y - own.top - own.height / 2) * scale,
    })),
  );
}

/** The paper is warped, and not each line, so lines that meet still do. */
function tremor(dice: Dice): (spot: Spot) => Spot {
  const wave = () => {
    const [slow, quick] = [between(0, 7, dice), between(0, 7, dice)];
    return (along: number) => 4 * Math.sin(along / 75 + slow) + 1.1 * Math.sin(along / 17 + quick);
  };
  const [across, down] = [wave(), wave()];
  return ({ x, y }) => {
    const share = Math.min(1, Math.abs(y) / STEADY_TOP);
    return { x: x + share * across(y + x / 3), y: y + share * down(x - y / 3) };
  };
}

function shaken(lines: Line[], dice: Dice): Line[] {
  const shake = tremor(dice);
  return lines.map((line) => evenly(line, POINT_GAP).map(shake));
}

function rounded({ x, y }: Spot): Spot {
  return { x: Math.round(x), y: Math.round(y) };
}

const PEN = { tool: "pen", size: FIRST_KIT.size } as const;
const CRAYON = { tool: "behind", size: CRAYON_SIZE } as const;

function stroke(line: Line, colour: Colour, lift: number, nib: typeof PEN | typeof CRAYON = PEN): Touch[] {
  const points = line.map((spot) => ({ ...rounded(spot), pressure: EVEN_PRESSURE }));
  const count = Math.ceil(points.length / POINTS_PER_CHUNK);
  return Array.from({ length: count }, (_, at) => {
    const marks: Mark[] = [
      { type: "points", points: points.slice(at * POINTS_PER_CHUNK, (at + 1) * POINTS_PER_CHUNK) },
    ];
    if (at === 0) marks.unshift({ type: "begin", colour, ...nib });
    if (at === count - 1) marks.push({ type: "end" });
    return { wait: at === 0 ? lift : CHUNK_SECONDS, chunk: encodeMarks(marks) };
  });
}

/** Black lines with their big shapes coloured in or, with no such shape, lines of that colour. */
export function inkOf(onSheet: Line[], colour: Colour, dice: Dice): Touch[] {
  const lines = shaken(onSheet, dice);
  const fills = colour === INK ? [] : fillsFor(lines);
  const pen = fills.some(Boolean) ? INK : (DARKER.get(colour) ?? colour);
  return lines.flatMap((line, at) => {
    const touches = stroke(line, pen, between(0.15, 0.5, dice));
    const fill = fills[at];
    if (fill) touches.push({ wait: 0.5, chunk: encodeMarks([{ type: "fill", colour, ...rounded(fill) }]) });
    return touches;
  });
}

function doodleOf({ doodles }: Thing, dice: Dice): Line[] {
  return dice() < SHARE_OF_FIRST ? doodles[0]! : pick(doodles, dice);
}

/** A drawing of the thing, or a question mark for want of one. */
export function drawingOf(thing: Thing | undefined, box: Box, dice: Dice): Touch[] {
  if (!thing) return inkOf(fitted(QUESTION_MARK, box), INK, dice);
  return inkOf(fitted(doodleOf(thing, dice), box), thing.colour, dice);
}

/** For those who watch, in the order of its making: the lines, the colour inside them, and a backdrop. */
export function paintingOf(thing: Thing, box: Box, dice: Dice): [Touch[], Touch[], Touch[]] {
  const lines = shaken(fitted(doodleOf(thing, dice), box), dice);
  const { inside, around } = crayonRows(lines);
  const { colour } = thing;
  const pen = inside.length > 0 ? INK : (DARKER.get(colour) ?? colour);
  const isCool = (["blue", "sky", "teal", "grey"] as const).map(colourCalled).includes(colour);
  const crayon = (rows: Line[], colour: Colour) =>
    rows.flatMap((row) => {
      const swaying = evenly(row, CRAYON_SIZE).map(({ x, y }) => ({ x, y: y + between(-2, 2, dice) }));
      return stroke(swaying, colour, 0.1, CRAYON);
    });
  return [
    lines.flatMap((line) => stroke(line, pen, between(0.15, 0.5, dice))),
    crayon(inside, colour === INK ? mix(colourCalled("grey"), WHITE, PALE) : colour),
    crayon(around, mix(colourCalled(isCool ? "yellow" : "sky"), WHITE, PALE)),
  ];
}
