import { useTranslation } from "react-i18next";

import type { ShowdownSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { ChoiceField, SelectField } from "../../ui/fields";

const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SECONDS = [20, 30, 45, 60, 90, 120, 180, 300, 600, null];

export function Settings({ settings, change }: SettingsProps<ShowdownSettings>) {
  const { t } = useTranslation("showdown", { keyPrefix: "settings" });
  const choice = <Key extends "prompts" | "own_words">(key: Key, values: ShowdownSettings[Key][]) => (
    <ChoiceField
      label={t(`${key}.label`)}
      value={settings[key]}
      options={values.map((value) => ({ value, label: t(`${key}.${value}`) }))}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <>
      <SelectField
        label={t("rounds")}
        value={settings.rounds}
        options={ROUNDS.map((value) => ({ value, label: String(value) }))}
        onChange={(rounds) => change({ rounds })}
      />
      <SelectField
        label={t("time")}
        value={settings.seconds}
        options={SECONDS.map((value) => ({
          value,
          label: value ? t("seconds", { count: value }) : t("noLimit"),
        }))}
        onChange={(seconds) => change({ seconds })}
      />
      {choice("prompts", ["list", "players", "host"])}
      {settings.prompts === "list" && choice("own_words", ["off", "mixed", "only"])}
    </>
  );
}
