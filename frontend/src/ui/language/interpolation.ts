/** How names and numbers are set into the interface's sentences. */
import type { i18n, InterpolationOptions } from "i18next";

import { isolated } from "./bidi";

export const INTERPOLATION: InterpolationOptions = {
  // React escapes what it shows, so all that a value needs is to keep its direction to itself.
  escapeValue: true,
  escape: (value) => isolated(value),
  // People's text must never be read as a reference to another entry.
  skipOnVariables: true,
  // Formats take their options from here too. Scores and timers have these digits, so dates and counts match them.
  defaultVariables: { numberingSystem: "latn" },
};

export function isolateListedNames({ services }: i18n): void {
  services.formatter!.add("list", (names: string[], language, { type }) =>
    new Intl.ListFormat(language, { type }).format(names.map((name) => isolated(name))),
  );
}
