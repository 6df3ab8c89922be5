import { expect, test } from "vitest";

import { csvDialect } from "./csvDialect";

test.each([
  ["comma", "point", ["en-US", "en-GB", "es-MX", "hi", "ja", "ko", "zh-CN"]],
  ["semicolon", "comma", ["de", "es-ES", "fr", "it", "nl", "pl", "pt-BR", "ru", "tr", "uk"]],
  ["semicolon", "point", ["de-CH", "ar-EG"]],
])("cells part at a %s, and decimals at a %s", (separator, decimal, languages) => {
  for (const language of languages)
    expect(csvDialect(language)).toBe(`separator=${separator}&decimal=${decimal}`);
});
