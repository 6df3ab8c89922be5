/**
 * What computer players know: model-drawn doodles of everyday things, which serve both the hand and the eye.
 * In the pages beside this file, `thing: colour` is followed by its doodles, one to an indented line.
 */
import { PALETTE } from "../../canvas/tools";
import type { Colour } from "../../ink/colour";
import type { Line } from "../lines";
import { readDoodle } from "./notation";

export interface Thing {
  /** Its English name. */
  id: string;
  colour: Colour;
  doodles: Line[][];
}

const pages = import.meta.glob<string>("./*.txt", { query: "?raw", import: "default", eager: true });

function readThing(entry: string): Thing {
  const [heading, ...doodles] = entry.trim().split(/\s*\n\s*/);
  const [id, colour] = heading!.split(": ");
  return {
    id: id!,
    colour: PALETTE.find(({ name }) => name === colour)!.colour,
    doodles: doodles.map(readDoodle),
  };
}

export const BOOK: Thing[] = Object.values(pages).flatMap((page) => page.split(/\n(?=\S)/).map(readThing));
