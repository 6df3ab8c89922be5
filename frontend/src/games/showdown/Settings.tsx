import { useTranslation } from "react-i18next";

import type { ShowdownSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { ListUse } from "../../room/words/ListUse";
import { ChoiceField, SelectField } from "../../ui/fields";

const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const PROMPTS = ["list", "players", "host"] as const;
const SECONDS = [20, 30, 45, 60, 90, 120, 180, 300, 600, null];

export function Basics({ settings, change }: SettingsProps<ShowdownSettings>) {
  const { t } = useTranslation("showdown", { keyPrefix: "settings" });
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
    </>
  );
}

export function Words({ settings, change }: SettingsProps<ShowdownSettings>) {
  const { t } = useTranslation("showdown", { keyPrefix: "settings.prompts" });
  return (
    <>
      <ChoiceField
        label={t("label")}
        value={settings.prompts}
        options={PROMPTS.map((value) => ({ value, label: t(value) }))}
        onChange={(prompts) => change({ prompts })}
      />
      {settings.prompts === "list" && <ListUse settings={settings} change={change} />}
    </>
  );
}
