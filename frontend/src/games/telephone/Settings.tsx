import { useTranslation } from "react-i18next";

import type { TelephoneSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { SelectField, SwitchField } from "../../ui/fields";
import { MODES } from "./modes";

const STEPS = [null, ...Array.from({ length: 19 }, (_, index) => index + 2)];
const PACES = ["steady", "quickening", "most"] as const;
const SECONDS = {
  write_seconds: [10, 20, 30, 45, 60, 90, 120, 180, 300, null],
  draw_seconds: [20, 30, 45, 60, 90, 120, 180, 300, 600, null],
};

export function Settings({ settings, change }: SettingsProps<TelephoneSettings>) {
  const { t } = useTranslation("telephone", { keyPrefix: "settings" });
  const { first, later, album } = MODES[settings.mode];
  const time = (key: keyof typeof SECONDS, work: string) =>
    settings.pace !== "most" &&
    [first, later].some((asked) => asked === work || asked === "alternate") && (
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
  const option = (key: "backdrop" | "signed" | "album_waits") => (
    <SwitchField label={t(key)} value={settings[key]} onChange={(value) => change({ [key]: value })} />
  );
  return (
    <>
      <SelectField
        label={t("steps.label")}
        hint={t("steps.hint")}
        value={settings.steps}
        options={STEPS.map((value) => ({ value, label: value ? String(value) : t("steps.auto") }))}
        onChange={(steps) => change({ steps })}
      />
      <SelectField
        label={t("pace.label")}
        value={settings.pace}
        options={PACES.map((value) => ({ value, label: t(`pace.${value}`) }))}
        onChange={(pace) => change({ pace })}
      />
      {time("write_seconds", "write")}
      {time("draw_seconds", "draw")}
      {album === "loop" && option("backdrop")}
      {option("signed")}
      {option("album_waits")}
    </>
  );
}
