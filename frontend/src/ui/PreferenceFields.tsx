import { Volume2, VolumeX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { INTERFACE_LANGUAGES } from "virtual:languages";

import { IconButton } from "./Button";
import { ChoiceField, SelectField, SwitchField } from "./fields";
import { chooseLanguage } from "./language/i18n";
import { readersLanguage } from "./language/languages";
import { type Theme, usePreferences } from "./device/preferences";

const THEMES: Theme[] = ["device", "light", "dark"];

export function PreferenceFields() {
  const { t } = useTranslation("ui");
  const { theme, muted } = usePreferences();
  return (
    <>
      <SwitchField
        label={t("sound")}
        value={!muted}
        onChange={(on) => usePreferences.setState({ muted: !on })}
      />
      <ChoiceField
        label={t("theme.label")}
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        onChange={(chosen) => usePreferences.setState({ theme: chosen })}
      />
      <SelectField
        label={t("language")}
        value={readersLanguage()}
        options={INTERFACE_LANGUAGES}
        onChange={chooseLanguage}
      />
    </>
  );
}

export function MuteButton() {
  const { t } = useTranslation("ui");
  const muted = usePreferences((preferences) => preferences.muted);
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={t(muted ? "unmute" : "mute")}
      onClick={() => usePreferences.setState({ muted: !muted })}
    />
  );
}
