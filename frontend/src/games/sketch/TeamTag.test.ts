import { expect, test } from "vitest";

import type { SketchView } from "../../net/protocol";
import { sprinterOf } from "./TeamTag";

test.each([
  [true, "Ann"],
  [false, undefined],
])("with sprint %s, a game played together goes by the name %s", (sprint, name) => {
  const game = { settings: { sides: "together", sprint }, drawer: 2 } as SketchView;
  const seats = ["Pixel", "Ann"].map((name, at) => ({ id: at + 1, name }));
  expect(sprinterOf(game, seats)).toBe(name);
});
