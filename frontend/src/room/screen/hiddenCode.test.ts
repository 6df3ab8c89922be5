import { expect, test } from "vitest";

import { withoutCode } from "./hiddenCode";

test.each([
  ["come to https://example.org/r/BCDF. now", "come to •••• now"],
  ["HTTP://EXAMPLE.ORG/TV/bcdf#move=key", "••••"],
  ["https://mail.example/?u=example.org%2Fr%2FBCDF", "••••"],
  ["it is b c d f, or B-C-D-F", "it is ••••, or ••••"],
  ["see http://x.org/l/Year-8/w123456789abcdef01234567!", "see ••••"],
  ["x.org%2Fl%2F-%2F0123456789ABCDEF01234567", "••••"],
  ["join_BCDF", "join_••••"],
  ["房间号是BCDF快来", "房间号是••••快来"],
  ["コードはｂｃｄｆです", "コードは••••です"],
  ["BCDF로 와", "••••로 와"],
  ["abcdfg is no code", "abcdfg is no code"],
])("%s", (typed, shown) => expect(withoutCode(typed, "BCDF")).toBe(shown));

test("text is masked at any depth, and the rest is left as it is", () => {
  const view = { room: { seats: [{ id: 1 }] }, game: { wrong: [{ text: "BCDF", seat: null }] } };
  const shown = withoutCode(view, "BCDF");
  expect(shown.game).toEqual({ wrong: [{ text: "••••", seat: null }] });
  expect(shown.room).toBe(view.room);
});
