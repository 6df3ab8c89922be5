import { useTranslation } from "react-i18next";

import type { SketchSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { ChoiceField, SelectField, SwitchField } from "../../ui/fields";
import { Lineup } from "./Lineup";

const SECONDS = [20, 30, 45, 60, 80, 100, 120, 150, 180, 240, 300];
const TURNS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, null];
const ROUNDS = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 30, 40];
const MINUTES = [5, 10, 15, 20, 30, 45, 60];
const TEAMS = [2, 3, 4];
const THEMES = ["all", "animals", "food", "home", "nature", "travel", "play"] as const;

type Worded = "length" | "sides" | "words_from" | "own_words" | "level" | "scoring" | "order";

export function Settings({ settings, change }: SettingsProps<SketchSettings>) {
  const { t } = useTranslation("sketch", { keyPrefix: "settings" });
  const { length, sides, teams, lineup, theme } = settings;
  const builtIn = settings.words_from === "list" && settings.own_words !== "only";

  function choice<Key extends Worded>(key: Key, values: SketchSettings[Key][], hint?: string) {
    return (
      <ChoiceField
        label={t(`${key}.label`)}
        hint={hint}
        value={settings[key]}
        options={values.map((value) => ({ value, label: t(`${key}.${value}`) }))}
        onChange={(value) => change({ [key]: value })}
      />
    );
  }

  function amount(key: "turns_each" | "rounds" | "minutes" | "teams", values: (number | null)[]) {
    return (
      <SelectField
        label={t(`${key}.label`)}
        value={settings[key]}
        options={values.map((value) => ({ value, label: value ? String(value) : t("turns_each.endless") }))}
        onChange={(value) => change({ [key]: value })}
      />
    );
  }

  return (
    <>
      {choice("length", ["turns", "rounds", "minutes"])}
      {length === "turns" && amount("turns_each", TURNS)}
      {length === "rounds" && amount("rounds", ROUNDS)}
      {length === "minutes" && amount("minutes", MINUTES)}
      <SelectField
        label={t("seconds.label")}
        value={settings.seconds}
        options={SECONDS.map((value) => ({ value, label: t("seconds.value", { count: value }) }))}
        onChange={(seconds) => change({ seconds })}
      />
      {choice("sides", ["solo", "together", "teams"], t(`sides.about.${sides}`))}
      {sides === "teams" && (
        <>
          {amount("teams", TEAMS)}
          <Lineup teams={teams} lineup={lineup} onChange={(lineup) => change({ lineup })} />
        </>
      )}
      {choice("words_from", ["list", "drawer"])}
      {settings.words_from === "list" && choice("own_words", ["off", "mixed", "only"])}
      {builtIn && choice("level", ["easy", "mixed", "hard"])}
      {builtIn && (
        <SelectField
          label={t("theme.label")}
          value={theme}
          options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
          onChange={(theme) => change({ theme })}
        />
      )}
      {choice("scoring", ["timed", "flat"])}
      {sides !== "teams" && choice("order", ["fair", "random"])}
      <SwitchField
        label={t("hints.label")}
        hint={t("hints.hint")}
        value={settings.hints}
        onChange={(hints) => change({ hints })}
      />
      <SwitchField
        label={t("misspellings.label")}
        hint={t("misspellings.hint")}
        value={settings.misspellings ?? false}
        onChange={(misspellings) => change({ misspellings })}
      />
    </>
  );
}
