/** On a page, `thing: colour` is followed by its doodles, one to an indented line. */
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

function readThing(entry: string): Thing {
  const [heading, ...doodles] = entry.trim().split(/\s*\n\s*/);
  const [id, colour] = heading!.split(": ");
  return {
    id: id!,
    colour: PALETTE.find(({ name }) => name === colour)!.colour,
    doodles: doodles.map(readDoodle),
  };
}

export function thingsOn(page: string): Thing[] {
  return page.split(/\n(?=\S)/).map(readThing);
}
