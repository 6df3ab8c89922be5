import { useTranslation } from "react-i18next";

import type { ExquisiteSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { SelectField } from "../../ui/fields";

const SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 600, null];

export function Basics({ settings, change }: SettingsProps<ExquisiteSettings>) {
  const { t } = useTranslation("exquisite", { keyPrefix: "settings.seconds" });
  return (
    <SelectField
      label={t("label")}
      value={settings.seconds}
      options={SECONDS.map((value) => ({ value, label: value ? t("value", { count: value }) : t("none") }))}
      onChange={(seconds) => change({ seconds })}
    />
  );
}
