import { expect, test } from "vitest";

import { merged, readFile, writeFile } from "./file";
import { findLink, linkPath, readLink } from "./links";
import releasedFile from "./released/0.2-file.json?raw";
import { commandsFor, optionsOf, withPartsOf } from "./setup";

const key = "0123456789abcdef01234567";
const setup = {
  game: "sketch",
  settings: { sketch: { rounds: 2 } },
  options: { chat: "off" },
  words: "kiln\n",
};
const link = { name: "Friday", key, secret: "mine" };
const memory = { places: [{ at: 1, code: "ABCD", link, setup }], setups: [{ name: "Year 8", setup }] };

test("a file carries setups and links, but no room, and loading it twice adds nothing", async () => {
  const moved = await readFile(writeFile(memory));
  const there = merged(merged({ places: [], setups: [] }, moved), moved);
  expect(there).toEqual({ setups: memory.setups, places: [{ at: expect.any(Number), link, setup }] });
});

test("a file replaces nothing that the device has", () => {
  const setups = [{ name: "Year 8", setup: { ...setup, words: "other" } }];
  const after = merged(memory, { parlour: 1, setups, links: [{ link: { ...link, secret: "theirs" } }] });
  expect(after.places).toEqual(memory.places);
  expect(after.setups.map(({ name }) => name)).toEqual(["Year 8", "Year 8 2"]);
});

test.each([
  "cat, dog",
  "null",
  JSON.stringify({ parlour: 1, setups: [{ name: {}, setup }], links: [] }),
  JSON.stringify({ parlour: 1, setups: [], links: [{ link: { ...link, key: "../rooms" } }] }),
])("%s is refused", async (text) => {
  await expect(readFile(new Blob([text]))).rejects.toMatchObject({ code: "bad_file" });
});

test("saved options cannot turn into another command, or list the room", () => {
  expect(optionsOf({ type: "remove", listed: true, locked: true, topic: null })).toEqual({ topic: "" });
});

test("any name makes a path, and a link that was cut short is none", () => {
  expect(linkPath({ name: "../Środa? #8", key })).toBe(`l/Środa-8/${key}`);
  expect(readLink("Środa-8", `${key.toUpperCase()}).`)).toEqual({ name: "Środa 8", key });
  expect(readLink("Friday", key.slice(1))).toBeNull();
});

test("a link is found in whatever was pasted", () => {
  expect(findLink(`Come! https://x.org/games/l/%C5%9Aroda-8/${key}.`)).toEqual({ name: "Środa 8", key });
  expect(findLink(`x.org/l/100%/${key}`)).toEqual({ name: "100%", key });
  expect(findLink("https://x.org/r/BCDF")).toBeNull();
});

test("a file that 0.2 wrote with teams picked loads whole, and its seat numbers fall on nobody", async () => {
  const moved = await readFile(new Blob([releasedFile]));
  expect(moved).toEqual(JSON.parse(releasedFile));
  expect(commandsFor(moved.setups[0]!.setup)).toContainEqual({
    type: "setup",
    game: "sketch",
    settings: { hints: false, own_words: "only", sides: "teams" },
  });
});

test("what another host changed is saved as it was before, and the rest as it is now", () => {
  const now = {
    game: "intercept",
    settings: { sketch: { rounds: 9, hints: false, seconds: 60, own_words: "only" } },
    options: { chat: "on", votes: false },
    words: "theirs\n",
  };
  expect(withPartsOf(setup, now, ["game", "words", "options.chat", "sketch.rounds", "sketch.hints"])).toEqual(
    {
      ...setup,
      settings: { sketch: { rounds: 2, seconds: 60 } },
      options: { chat: "off", votes: false },
    },
  );
});

test("a setup's own settings outlast the defaults and whatever its options switch on", () => {
  expect(commandsFor(setup).slice(0, 3)).toEqual([
    { type: "options", chat: "off" },
    { type: "setup", game: "sketch", reset: true },
    { type: "setup", game: "sketch", settings: { rounds: 2 } },
  ]);
});
