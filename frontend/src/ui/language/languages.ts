import i18next from "i18next";
import { WORD_LANGUAGES } from "virtual:languages";

import { nearestLanguage } from "./nearestLanguage";

export const readersLanguage = (): string => i18next.language;

/** For a new room: the reader's, if there are words in it. */
export function wordsLanguage(): string {
  return nearestLanguage(
    [readersLanguage()],
    WORD_LANGUAGES.map(({ value }) => value),
  );
}

export function languageName(tag: string): string {
  return WORD_LANGUAGES.find(({ value }) => value === tag)?.label ?? tag;
}

const NAMES_LISTED = 6;

/** Names for a `{{names, list}}`, cut short at a big party. */
export function fewNames(names: string[]): string[] {
  if (names.length <= NAMES_LISTED) return names;
  const shown = names.slice(0, NAMES_LISTED - 1);
  return [...shown, i18next.t("ui:others", { count: names.length - shown.length })];
}
