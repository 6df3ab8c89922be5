/** Picks the lines that make a picture out of its ink: not what was undone, cleared, rubbed out or coloured in. */
import { type Colour, WHITE } from "../../ink/colour";
import { type Action, History, type Stroke } from "../../ink/history";
import { decodeMarks, isGlaze } from "../../ink/marks";
import { evenly, lengthOf, type Line, type Spot, totalLength } from "../lines";

/** Pixels, for both the spots along a line and the cells that a rubber covers. */
const GRAIN = 6;
/** A pen this wide colours in, if there are enough thinner lines to be the drawing. */
const BRUSH_SIZE = 20;
const ENOUGH_LENGTH = 400;
/** A picture is in its first strokes, and a look must stay quick however much follows. */
const MOST_LENGTH = 60_000;

function cellOf(x: number, y: number): number {
  return Math.round(x / GRAIN) * 4096 + Math.round(y / GRAIN);
}

/** The colour of the last fill that was made outside everything drawn before it. */
function paperOf(actions: Action[]): Colour {
  let paper = WHITE;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const action of actions) {
    if (
      action.type === "fill" &&
      (action.x < left || action.x > right || action.y < top || action.y > bottom)
    ) {
      paper = action.colour;
    }
    for (const { x, y } of action.type === "stroke" ? action.points : []) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return paper;
}

function firstStrokes(actions: Action[]): Stroke[] {
  const strokes: Stroke[] = [];
  let length = 0;
  for (const action of actions) {
    if (action.type !== "stroke") continue;
    const points = action.points.slice(0, MOST_LENGTH / GRAIN);
    length += lengthOf(points) + action.size;
    if (length > MOST_LENGTH && strokes.length > 0) break;
    strokes.push({ ...action, points });
  }
  return strokes;
}

function cover(covered: Set<number>, { points, size }: Stroke): void {
  const reach = size / 2;
  for (const { x, y } of evenly(points, Math.max(GRAIN, reach))) {
    for (let dx = -reach; dx <= reach; dx += GRAIN) {
      for (let dy = -reach; dy <= reach; dy += GRAIN) covered.add(cellOf(x + dx, y + dy));
    }
  }
}

function uncovered(points: Spot[], covered: Set<number>): Line[] {
  const pieces: Line[] = [[]];
  for (const spot of evenly(points, GRAIN)) {
    if (!covered.has(cellOf(spot.x, spot.y))) pieces.at(-1)!.push(spot);
    else if (pieces.at(-1)!.length > 0) pieces.push([]);
  }
  return pieces.filter((piece) => piece.length > 0);
}

export function linesIn(history: History): Line[] {
  const actions = history.actions.slice((history.last?.lastClear ?? -1) + 1, history.count);
  const paper = paperOf(actions);
  const covered = new Set<number>();
  const [thin, thick]: [Line[], Line[]] = [[], []];
  for (const stroke of firstStrokes(actions).reverse()) {
    const coversNothing = isGlaze(stroke);
    const isBrush = coversNothing || stroke.size >= BRUSH_SIZE;
    // The eraser paints white, which on coloured paper is also a pen like any other.
    const isUnseen = stroke.colour === paper || (stroke.colour === WHITE && isBrush);
    if (isUnseen && !coversNothing) cover(covered, stroke);
    if (!isUnseen) (isBrush ? thick : thin).push(...uncovered(stroke.points, covered));
  }
  return totalLength(thin) >= ENOUGH_LENGTH ? thin : [...thin, ...thick];
}

export function linesOn(chunks: readonly Uint8Array[]): Line[] {
  const history = new History();
  for (const chunk of chunks) for (const mark of decodeMarks(chunk)) history.apply(mark);
  return linesIn(history);
}
