import { expect, test } from "vitest";

import type { Game } from "../../net/protocol";
import { isHurry } from "./hurry";

const lasting = (phase: string, seconds: number) => ({ phase, since: 0, deadline: seconds * 1000 }) as Game;

test("the last seconds are a hurry, except in a short phase or while a result is on show", () => {
  expect(isHurry(lasting("drawing", 60), 10)).toBe(true);
  expect(isHurry(lasting("drawing", 60), 11)).toBe(false);
  expect(isHurry(lasting("voting", 10), 5)).toBe(false);
  expect(isHurry(lasting("result", 40), 5)).toBe(false);
});
