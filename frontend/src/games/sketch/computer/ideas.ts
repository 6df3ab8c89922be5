/** What a computer makes of a picture and a mask. They are all that it has to go on. */
import { look } from "../../../computer/eye/eye";
import type { Line } from "../../../computer/lines";
import { type Names, wordsOf } from "../../../computer/names";
import { lettersOf } from "../../../ui/language/letters";

export interface Idea {
  name: string;
  fits: boolean;
  /** How many things the picture is more like. */
  rank: number;
}

export function fitsMask(name: string, mask: string | null): boolean {
  if (mask === null) return true;
  const [letters, shown] = [lettersOf(name.toLowerCase()), lettersOf(mask.toLowerCase())];
  return (
    letters.length === shown.length &&
    letters.every((letter, at) => (shown[at] === "_" ? /\p{L}/u.test(letter) : shown[at] === letter))
  );
}

/** The likeliest first, without those that someone has said. With `anyName`, a thing's other names count too. */
export function ideasOf(
  lines: Line[],
  mask: string | null,
  names: Names,
  said: string[],
  anyName = false,
): Idea[] {
  const spent = new Set(said.map((line) => wordsOf(line).join("")));
  return look(lines).flatMap(({ thing }, rank) => {
    const all = names.get(thing)!;
    const fitting = all.slice(0, anyName ? undefined : 1).find((name) => fitsMask(name, mask));
    const name = fitting ?? all[0];
    return spent.has(wordsOf(name).join("")) ? [] : { name, fits: fitting !== undefined, rank };
  });
}
