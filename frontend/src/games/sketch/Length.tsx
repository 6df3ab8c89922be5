import { useTranslation } from "react-i18next";

import type { SketchSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import { SelectField } from "../../ui/fields";

/** Each way to measure a game, the setting that holds its amount, and the amounts on offer. */
const MEASURES = [
  { length: "turns", key: "turns_each", amounts: [1, 2, 3, 4, 5, 6, 8, 10, null] },
  { length: "minutes", key: "minutes", amounts: [5, 10, 15, 20, 30, 45, 60] },
  { length: "rounds", key: "rounds", amounts: [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 30, 40] },
] as const;

/** One menu sets both the measure and the amount. */
export function Length({ settings, change }: SettingsProps<SketchSettings>) {
  const { t } = useTranslation("sketch", { keyPrefix: "settings" });
  const options = MEASURES.flatMap(({ length, key, amounts }) =>
    [...new Set([...amounts, settings[key]])].map((amount) => ({
      value: { length, [key]: amount },
      label: amount ? `${t(`${key}.label`)}: ${amount}` : t("turns_each.endless"),
      group: t(`length.${length}`),
      isChosen: length === settings.length && amount === settings[key],
    })),
  );
  return (
    <SelectField
      label={t("length.label")}
      value={options.find(({ isChosen }) => isChosen)!.value}
      options={options}
      onChange={change}
    />
  );
}
