import { useTranslation } from "react-i18next";

import type { InterceptSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { ChoiceField, SelectField } from "../../ui/fields";

const SECONDS = [30, 60, 90, 120, 180, 300, null];
const OWN_WORDS = ["off", "mixed", "only"] as const;

export function Settings({ settings, change }: SettingsProps<InterceptSettings>) {
  const { t } = useTranslation("intercept", { keyPrefix: "settings" });
  return (
    <>
      <SelectField
        label={t("seconds.label")}
        value={settings.seconds}
        options={SECONDS.map((value) => ({
          value,
          label: value ? t("seconds.value", { count: value }) : t("seconds.none"),
        }))}
        onChange={(seconds) => change({ seconds })}
      />
      <ChoiceField
        label={t("own_words.label")}
        hint={t("own_words.hint")}
        value={settings.own_words}
        options={OWN_WORDS.map((value) => ({ value, label: t(`own_words.${value}`) }))}
        onChange={(own_words) => change({ own_words })}
      />
    </>
  );
}
