import { afterEach, expect, test, vi } from "vitest";

import { lettersOf, unbrokenRuns } from "./letters";

afterEach(() => vi.unstubAllGlobals());

test.each([Intl, {}])("an accent stays with its letter, with or without a segmenter (%#)", (intl) => {
  vi.stubGlobal("Intl", intl);
  expect(lettersOf("e\u0301_-🐈")).toEqual(["e\u0301", "_", "-", "🐈"]);
  expect(lettersOf("बिल्ली")).toEqual(["बि", "ल्ली"]);
  expect(lettersOf("")).toEqual([]);
});

test("a line breaks between words, or between Chinese and Japanese characters but never before a closing mark", () => {
  expect(unbrokenRuns("a red 고양이가 cat").join("|")).toBe("a |red |고양이가 |cat");
  expect(unbrokenRuns("「猫」とUFO、シャワー。").join("|")).toBe("「猫」|と|UFO、|シャ|ワー。");
});
