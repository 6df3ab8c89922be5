import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { readDoodle } from "../../../computer/book/notation";
import { inked } from "../../../computer/eye/testing";
import { vocabularyOf } from "../../../computer/names";
import { COMPUTER, OTHER_COMPUTER, PERSON, seated } from "../../../computer/testing";
import { encodeMarks } from "../../../ink/marks";
import type { Room, SketchView } from "../../../net/protocol";
import { fitsMask } from "./ideas";
import play from "./play";

const vocabulary = await vocabularyOf("en");
const HOUSE = encodeMarks(inked(readDoodle("R 12 40 90 95 L 8 42 46 2 94 42 R 40 70 58 95"), 5, 150));
const SCRIBBLE = encodeMarks(inked(readDoodle("Z 14 66 88 68 9 24 G 40 20 20 2"), 5, 150));

const maskOf = (word: string) => word.replace(/\p{L}/gu, "_");
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

function round(game: Partial<SketchView>, ink?: Uint8Array, room?: Partial<Room>) {
  const settings = { words_from: "list", seconds: 120 } as SketchView["settings"];
  const seat = seated<SketchView>(
    vocabulary,
    { phase: "drawing", drawer: PERSON, guessed: [], settings, ...game },
    room,
  );
  if (ink) seat.sheet.append([ink]);
  return { ...seat, stop: seat.start(play), guesses: () => seat.said.map(({ text }) => text) };
}

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.clearAllTimers();
});

test("a mask fits by length, spaces and hints", () => {
  expect(["hot dog", "hotdogs", "hot dogs", "cat dog"].map((name) => fitsMask(name, "h__ ___"))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(fitsMask("Löwe", "Lö__")).toBe(true);
});

test("it guesses a picture that is not in its book, and the stronger the sooner", async () => {
  const rounds = (["sharp", "fair", "gentle"] as const).map((computer_strength) =>
    round({ mask: "_____" }, HOUSE, { computer_strength }),
  );
  await pass(30);
  expect(rounds.map(({ guesses }) => guesses()[0])).toEqual(["house", "house", "house"]);
  const [sharp, fair, gentle] = rounds.map(({ said }) => said[0]!.seconds);
  expect(sharp).toBeLessThan(fair!);
  expect(fair).toBeLessThan(gentle!);
});

test("with the chat off it repeats no guess", async () => {
  const { guesses } = round({ mask: "_____" }, SCRIBBLE, { chat: "off" });
  await pass(90);
  expect(guesses().length).toBeGreaterThan(3);
  expect(new Set(guesses()).size).toBe(guesses().length);
});

test("it makes no guess at a blank sheet", async () => {
  const { said } = round({ mask: maskOf("hot air balloon") });
  await pass(120);
  expect(said).toEqual([]);
});

test("on an unrelated picture it is right no more often than the mask allows", async () => {
  const all = [...vocabulary.names.values()].map(([name]) => name);
  const words = all.filter((_, at) => at % 4 === 0);
  const blindLuck = words.reduce(
    (sum, word) => sum + 1 / all.filter((name) => maskOf(name) === maskOf(word)).length,
    0,
  );
  const rounds = words.map((word) => round({ mask: maskOf(word) }, SCRIBBLE));
  await pass(11);
  const right = words.filter((word, at) => rounds[at]!.guesses()[0] === word);
  expect(rounds.every(({ said }) => said.length > 0)).toBe(true);
  expect(right.length).toBeLessThanOrEqual(blindLuck);
});

test("it uses the hints, and repeats no guess, even after a reload", async () => {
  const { game, guesses, stop, start } = round({ mask: "_____" }, SCRIBBLE);
  await pass(60);
  stop();
  start(play);
  await pass(60);
  const before = guesses().length;
  const word = ["zebra", "pizza", "piano", "apple"].find((name) => !guesses().includes(name))!;
  game.mask = `${word.slice(0, 3)}__`;
  await pass(20);
  expect(guesses().slice(before)).toContain(word);
  expect(new Set(guesses()).size).toBe(guesses().length);
});

test("people get a head start on another computer's picture, but are not kept waiting", async () => {
  const { game, guesses } = round({ mask: "_____", drawer: OTHER_COMPUTER }, HOUSE);
  await pass(20);
  expect(guesses()).not.toContain("house");
  game.guessed = [PERSON];
  await pass(3);
  expect(guesses()).toContain("house");
});

test("a drawing takes its time, waits out a pause, and is the same after a reload", async () => {
  const [whole, broken] = [1, 2].map(() => round({ drawer: COMPUTER, word: "elephant" }));
  await pass(4);
  broken!.game.paused = "host";
  const drawn = broken!.sheet.chunks.length;
  await pass(30);
  expect(drawn).toBeGreaterThan(0);
  expect(drawn).toBeLessThan(whole!.sheet.chunks.length / 2);
  expect(broken!.sheet.chunks.length).toBe(drawn);
  broken!.stop();
  broken!.game.paused = null;
  broken!.start(play);
  await pass(60);
  expect(broken!.sheet.chunks).toEqual(whole!.sheet.chunks);
});

test("it is at work on its picture for most of a long clock, and done before the end", async () => {
  const { sheet } = round({ drawer: COMPUTER, word: "elephant", deadline: Date.now() + 300_000 });
  for (let seconds = 0; seconds < 260; seconds += 5) {
    const drawn = sheet.chunks.length;
    await pass(5);
    expect(sheet.chunks.length, `after ${seconds} s`).toBeGreaterThan(drawn);
  }
  await pass(30);
  const drawn = sheet.chunks.length;
  await pass(30);
  expect(sheet.chunks.length).toBe(drawn);
});

test("it repeats no joke, even once the chat has lost it", async () => {
  const jokes: string[] = [];
  for (let turn = 0; turn < 8; turn++) {
    const { guesses } = round({ phase: "reveal", drawer: COMPUTER, guessed: [PERSON] });
    await pass(5);
    jokes.push(...guesses());
  }
  expect(jokes.sort()).toEqual(vocabulary.lines("sketch", "understood").sort());
});
