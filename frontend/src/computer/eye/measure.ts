/** What `make bench-eye` prints. */
import { BOOK } from "../book/book";
import type { Line } from "../lines";
import { look } from "./eye";
import { historyOf, inked } from "./testing";
import { linesIn } from "./visibleLines";

interface Row {
  word: string;
  /** Strokes, each as its xs and its ys, from 0 to 255. */
  drawing: [number[], number[]][];
}

const TO_SHEET = 2.5;

/** At which guess the word comes, from 0, given only its length. Infinity if never. */
function placeOf(word: string, lines: Line[]): number {
  const seen = look(linesIn(historyOf(inked(lines, TO_SHEET, 80))), ({ id }) => id.length === word.length);
  const place = seen.findIndex(({ thing }) => thing.id === word);
  return place < 0 ? Infinity : place;
}

function shareWithin(guesses: number, places: number[]): string {
  return (places.filter((place) => place < guesses).length / places.length).toFixed(3);
}

export function measure(file: string): string[] {
  const known = new Set(BOOK.map(({ id }) => id));
  const rows = file
    .split("\n")
    .flatMap((line): Row[] => (line.trim() ? [JSON.parse(line)] : []))
    .filter(({ word }) => known.has(word));
  if (rows.length === 0) throw new Error("The file holds no drawing of a thing in the book.");
  const placesSeeing = (share: number) =>
    rows.map(({ word, drawing }) => {
      const strokes = drawing.slice(0, Math.ceil(drawing.length * share));
      return placeOf(
        word,
        strokes.map(([xs, ys]) => xs.map((x, at) => ({ x, y: ys[at]! }))),
      );
    });
  const [whole, half] = [placesSeeing(1), placesSeeing(0.5)];
  return [
    `things=${new Set(rows.map(({ word }) => word)).size}`,
    `drawings=${rows.length}`,
    `half_top1=${shareWithin(1, half)}`,
    `half_top3=${shareWithin(3, half)}`,
    `top1=${shareWithin(1, whole)}`,
    `top3=${shareWithin(3, whole)}`,
  ];
}
