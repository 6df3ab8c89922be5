/** The rounds that the home page acts out, from one page of the computer players' book. */
import vocabularies from "virtual:languages/vocabulary";

import page from "../../computer/book/animals.txt?raw";
import { thingsOn } from "../../computer/book/page";
import { distance, lengthOf, type Line, totalLength } from "../../computer/lines";
import { toHex } from "../../ink/colour";

/** What is drawn, and what it is taken for at first. */
const ROUNDS = [
  ["cat", "owl"],
  ["bee", "whale"],
  ["octopus", "spider"],
  ["fish", "bird"],
  ["butterfly", "bat"],
] as const;

export interface Scene {
  /** Each takes its `share` of the drawing's time, `from` where the last ended. */
  strokes: { path: string; from: number; share: number }[];
  /** The closed lines and the corners, such as ears, which are coloured in. */
  shapes: string[];
  colour: string;
  wrong: string;
  right: string;
}

const pathOf = (line: Line) => `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;

export async function scenesIn(language: string): Promise<Scene[]> {
  const { things: names } = (await (vocabularies[language] ?? vocabularies.en!)()).default;
  const things = thingsOn(page);
  return ROUNDS.map(([drawn, mistake]) => {
    const { doodles, colour } = things.find(({ id }) => id === drawn)!;
    const lines = doodles[0]!;
    const whole = totalLength(lines);
    return {
      strokes: lines.map((line, at) => ({
        path: pathOf(line),
        from: totalLength(lines.slice(0, at)) / whole,
        share: lengthOf(line) / whole,
      })),
      shapes: lines.filter((line) => line.length === 3 || distance(line[0]!, line.at(-1)!) < 1).map(pathOf),
      colour: toHex(colour),
      wrong: names[mistake]![0],
      right: names[drawn]![0],
    };
  });
}
