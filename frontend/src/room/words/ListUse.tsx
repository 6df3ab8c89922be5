import { useTranslation } from "react-i18next";

import { ChoiceField } from "../../ui/fields";
import { useRoom } from "../context";
import type { SettingsProps } from "../game/contract";

const USES = ["off", "mixed", "only"] as const;

/** How the chosen game uses the room's list, once there is one. The game words it, under `settings.own_words`. */
export function ListUse({ settings, change }: SettingsProps<{ own_words?: (typeof USES)[number] }>) {
  const { room } = useRoom();
  const { t } = useTranslation(room.setup.game);
  if (room.words === 0) return null;
  return (
    <ChoiceField
      label={t("words:use")}
      hint={t("settings.own_words.hint", { defaultValue: "" })}
      value={settings.own_words}
      options={USES.map((value) => ({ value, label: t(`settings.own_words.${value}`) }))}
      onChange={(own_words) => change({ own_words })}
    />
  );
}
