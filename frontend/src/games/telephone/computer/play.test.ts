import { expect, test, vi } from "vitest";

import { BOOK } from "../../../computer/book/book";
import { seeded } from "../../../computer/dice";
import { linesOn } from "../../../computer/eye/visibleLines";
import { drawingOf } from "../../../computer/hand/hand";
import { vocabularyOf } from "../../../computer/names";
import { Player } from "../../../computer/player";
import { seated } from "../../../computer/testing";
import type { TelephoneView } from "../../../net/protocol";

test("a copy goes on after a reload, when its original is no longer shown", async () => {
  const stored = new Map<string, string>();
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  const cat = BOOK.find(({ id }) => id === "cat");
  const original = drawingOf(cat, { left: 50, top: 140, width: 500, height: 520 }, seeded("cat"));
  vi.spyOn(Player.prototype, "seesOn").mockResolvedValue(linesOn(original.map(({ chunk }) => chunk)));
  const vocabulary = await vocabularyOf("en");
  const task = { phase: "drawing", task: "draw", copying: true, given: { sheet: 9 }, done: [] as number[] };
  const copier = () => seated(vocabulary, task as Partial<TelephoneView>);
  const [cut, whole] = [copier(), copier()];
  const { default: play } = await import("./play");
  vi.resetModules();

  vi.useFakeTimers();
  whole.start(play);
  const stop = cut.start(play);
  await vi.advanceTimersByTimeAsync(2000);
  stop();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(cut.sheet.chunks.length).toBeGreaterThan(0);
  expect(cut.sheet.chunks.length).toBeLessThan(whole.sheet.chunks.length);

  cut.game.given = null;
  cut.start((await import("./play")).default);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(cut.sheet.chunks).toEqual(whole.sheet.chunks);
});
