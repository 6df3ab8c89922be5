import { useTranslation } from "react-i18next";

import type { TelephoneSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { ChoiceField, SelectField } from "../../ui/fields";

const MODES = ["classic", "draw_first", "copies"] as const;
const STEPS = [null, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const SECONDS = {
  write_seconds: [10, 20, 30, 45, 60, 90, 120, 180, 300, null],
  draw_seconds: [20, 30, 45, 60, 90, 120, 180, 300, 600, null],
};

export function Settings({ settings, change }: SettingsProps<TelephoneSettings>) {
  const { t } = useTranslation("telephone", { keyPrefix: "settings" });
  const time = (key: keyof typeof SECONDS) => (
    <SelectField
      label={t(key)}
      value={settings[key]}
      options={SECONDS[key].map((value) => ({
        value,
        label: value ? t("seconds", { count: value }) : t("noLimit"),
      }))}
      onChange={(seconds) => change({ [key]: seconds })}
    />
  );
  return (
    <>
      <ChoiceField
        label={t("mode.label")}
        hint={t(`mode.hint.${settings.mode}`)}
        value={settings.mode}
        options={MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
        onChange={(mode) => change({ mode })}
      />
      <SelectField
        label={t("steps.label")}
        hint={t("steps.hint")}
        value={settings.steps}
        options={STEPS.map((value) => ({ value, label: value ? String(value) : t("steps.auto") }))}
        onChange={(steps) => change({ steps })}
      />
      {time("write_seconds")}
      {time("draw_seconds")}
    </>
  );
}
