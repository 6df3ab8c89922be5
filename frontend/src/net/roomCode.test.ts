import { expect, test } from "vitest";

import { readCode } from "./roomCode";

test.each([
  "b c d f",
  "BCDF.",
  "code: BCDF",
  "it's bcdf, come on",
  "Код комнаты — BC DF",
  "房间号BCDF",
  "(bcdf)",
  "ＢＣＤＦ",
  "HTTPS://GAMES.EXAMPLE.ORG/R/BCDF",
  "Join us at https://example.org/tv/games/r/bcdf.",
  "http://192.168.1.2:8000/TV/BCDF?from=chat",
])("%s is the code BCDF", (typed) => expect(readCode(typed)).toBe("BCDF"));
