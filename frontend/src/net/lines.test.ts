import { expect, test } from "vitest";

import { withLines } from "./lines";
import type { ChatLine } from "./protocol";

const said = (seq: number, seat: number): ChatLine => ({ seq, seat, name: "Ann", to: "room", text: "hi" });
const notice = (seq: number, code: string, details: ChatLine["details"]): ChatLine => ({
  ...said(seq, 0),
  seat: null,
  notice: code,
  details,
});
const held = [notice(1, "joined", { seat: 2 }), said(2, 2), said(3, 3), notice(4, "word_was", {})];
const numbers = (lines: ChatLine[]) => lines.map(({ seq }) => seq);

test("an erased line goes, and no other", () => {
  expect(numbers(withLines(held, [notice(5, "erased", { line: 3 })]))).toEqual([1, 2, 4, 5]);
});

test("an erased seat takes its lines and the notices about it, but not those that follow", () => {
  const arrived = [notice(5, "erased", { by: 2 }), notice(6, "removed", { seat: 2 })];
  expect(numbers(withLines(held, arrived))).toEqual([3, 4, 5, 6]);
});

test("a borrower's removal leaves what the seat said before it was lent", () => {
  const arrived = [said(5, 2), notice(6, "erased", { by: 2, after: 4 })];
  expect(numbers(withLines(held, arrived))).toEqual([1, 2, 3, 4, 6]);
});
