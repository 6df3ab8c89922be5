import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

test("a best joins what was stored without one, and outlasts other changes and lower scores", async () => {
  const setups = [{ name: "Friday", setup: {} }];
  let kept = JSON.stringify({ places: [], setups });
  vi.stubGlobal("addEventListener", vi.fn());
  vi.stubGlobal("localStorage", { getItem: () => kept, setItem: (_: string, text: string) => (kept = text) });
  const [{ noteScore }, { notePlace }] = [await import("./bests"), await import("./store")];
  for (const [at, score] of [900, 1500, 1500, 700].entries()) noteScore("game", score, at);
  notePlace("BCDF", {});
  expect(JSON.parse(kept)).toMatchObject({ setups, bests: { game: { score: 1500, at: 1, beaten: 900 } } });
});
