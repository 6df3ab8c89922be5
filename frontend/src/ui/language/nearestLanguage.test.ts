import { expect, test } from "vitest";

import { nearestLanguage } from "./nearestLanguage";

test.each([
  ["zh-CN", "zh-Hans"],
  ["zh-SG", "zh-Hans"],
  ["zh", "zh-Hans"],
  ["zh-TW en", "zh-Hans"],
  ["pt-PT", "pt"],
  ["de-AT en", "de"],
  ["sv pt_BR de", "pt"],
  ["sv * ", "en"],
])("%s is read in %s", (wanted, language) => {
  expect(nearestLanguage(wanted.split(" "), ["de", "en", "pt", "zh-Hans"])).toBe(language);
});

test("a nearer script or region wins once it has files", () => {
  const offered = ["pt", "pt-PT", "zh-Hans", "zh-Hant"];
  const found = ["pt-PT", "pt-BR", "zh-HK", "zh"].map((tag) => nearestLanguage([tag], offered));
  expect(found).toEqual(["pt-PT", "pt", "zh-Hant", "zh-Hans"]);
});
