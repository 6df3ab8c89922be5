import { useTranslation } from "react-i18next";

import type { InterceptSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { SelectField } from "../../ui/fields";

const SECONDS = [30, 60, 90, 120, 180, 300, null];

export function Basics({ settings, change }: SettingsProps<InterceptSettings>) {
  const { t } = useTranslation("intercept", { keyPrefix: "settings" });
  return (
    <SelectField
      label={t("seconds.label")}
      value={settings.seconds}
      options={SECONDS.map((value) => ({
        value,
        label: value ? t("seconds.value", { count: value }) : t("seconds.none"),
      }))}
      onChange={(seconds) => change({ seconds })}
    />
  );
}
