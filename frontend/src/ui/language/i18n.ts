/** Interface text. A visitor fetches one module, which holds all of it in their language. */
import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import catalogues from "virtual:languages/text";

import { INTERPOLATION, isolateListedNames } from "./interpolation";
import { nearestLanguage } from "./nearestLanguage";
import { notingVerbatim } from "../translator/verbatim";

const CHOICE_KEY = "parlour.language";

i18next.on("languageChanged", (language) => {
  document.documentElement.lang = language;
  document.documentElement.dir = i18next.dir(language);
});

let wanted: string;

async function speak(language: string): Promise<void> {
  wanted = language;
  const { default: texts } = await catalogues[language]!();
  if (language !== wanted) return;
  if (i18next.isInitialized) {
    for (const [namespace, bundle] of Object.entries(texts))
      i18next.addResourceBundle(language, namespace, bundle);
    await i18next.changeLanguage(language);
    return;
  }
  await i18next
    .use(initReactI18next)
    .use(notingVerbatim)
    .init({
      lng: language,
      resources: { [language]: texts },
      ns: Object.keys(texts),
      defaultNS: "app",
      fallbackLng: false,
      interpolation: INTERPOLATION,
      postProcess: notingVerbatim.name,
    });
  isolateListedNames(i18next);
}

function chosen(): string[] {
  try {
    return [localStorage.getItem(CHOICE_KEY) ?? ""];
  } catch {
    return [];
  }
}

export const i18nReady = speak(
  nearestLanguage([...chosen(), ...navigator.languages], Object.keys(catalogues)),
);

export function chooseLanguage(language: string): void {
  void speak(language);
  localStorage.setItem(CHOICE_KEY, language);
}

// A choice made in one tab reaches the others.
addEventListener("storage", ({ key, newValue }) => {
  if (key === CHOICE_KEY && newValue) chooseLanguage(newValue);
});
