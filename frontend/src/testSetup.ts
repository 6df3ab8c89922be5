/** Every test gets the same throws of the dice. */
import { beforeEach } from "vitest";

import { seeded } from "./computer/dice";

beforeEach(() => {
  Math.random = seeded("tests");
});
