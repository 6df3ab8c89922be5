/** The file that moves named setups and standing links to another device. Anyone may have written it. */
import * as z from "zod/mini";

import { Refusal } from "../net/refusal";
import { LINK_KEY, LONGEST_NAME } from "./links";
import type { Memory } from "./store";

const MOST_BYTES = 8 * 1024 * 1024;

const text = (most: number) => z.string().check(z.maxLength(most));
const several = <Item extends z.ZodMiniType>(item: Item) => z.array(item).check(z.maxLength(100));
const keyed = <Value extends z.ZodMiniType>(value: Value, most: number) =>
  z.record(text(64), value).check(z.refine((record) => Object.keys(record).length <= most));

// What a setting may hold is for the server to say, when it is used.
const fields = keyed(z.json(), 40);
const setup = z.object({
  game: text(64),
  settings: keyed(fields, 20),
  options: fields,
  words: text(1024 * 1024),
});
const tally = z.optional(several(z.object({ name: text(40), wins: z.int().check(z.gte(1), z.lte(9999)) })));
const link = z.object({
  name: text(LONGEST_NAME),
  key: z.string().check(z.regex(LINK_KEY)),
  secret: text(200),
});
const layout = z.object({
  parlour: z.literal(1),
  setups: several(z.object({ name: text(LONGEST_NAME), setup })),
  links: several(z.object({ link, setup: z.optional(setup), tally, earlier: tally })),
});

type Moved = z.infer<typeof layout>;

export function writeFile({ places, setups }: Memory): Blob {
  const links = places
    .filter(({ link }) => link?.secret)
    .map(({ link, setup, tally, earlier }) => ({ link, setup, tally, earlier }));
  return new Blob([JSON.stringify({ parlour: 1, setups, links })], { type: "application/json" });
}

export async function readFile(file: Blob): Promise<Moved> {
  try {
    return layout.parse(file.size <= MOST_BYTES && JSON.parse(await file.text()));
  } catch {
    throw new Refusal({
      code: "bad_file",
      message: "That is not a file of Parlour's settings.",
      details: {},
    });
  }
}

/** Nothing that the device has is replaced: a different setup of the same name gets a number. */
export function merged(memory: Memory, moved: Moved): Memory {
  const setups = [...memory.setups];
  for (const { name, setup } of moved.setups) {
    for (let number = 1; ; number++) {
      const tried = number === 1 ? name : `${name.slice(0, LONGEST_NAME - 5)} ${number}`;
      const namesake = setups.find((own) => own.name === tried);
      if (!namesake) setups.push({ name: tried, setup });
      if (!namesake || JSON.stringify(namesake.setup) === JSON.stringify(setup)) break;
    }
  }
  let { places } = memory;
  for (const place of moved.links) {
    const known = places.find(({ link }) => link?.key === place.link.key);
    if (!known?.link?.secret)
      places = [{ ...place, at: Date.now() }, ...places.filter((own) => own !== known)];
  }
  return { places, setups };
}
