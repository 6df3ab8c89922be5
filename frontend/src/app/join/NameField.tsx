import { useTranslation } from "react-i18next";

import type { Ticket } from "../../net/protocol";
import { sitDown } from "../../net/seats";
import { TextField } from "../../ui/fields";
import { usePreferences } from "../../ui/device/preferences";

export function NameField({ value, onChange }: { value: string; onChange: (name: string) => void }) {
  const { t } = useTranslation();
  return (
    <TextField
      label={t("name.label")}
      placeholder={t("name.placeholder")}
      name="nickname"
      autoComplete="nickname"
      autoCapitalize="words"
      spellCheck={false}
      enterKeyHint="go"
      required
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** Takes the seat in this tab, and keeps the name for the next form. */
export function enter(ticket: Ticket, typedName: string): void {
  const name = typedName.trim();
  usePreferences.setState({ name });
  sitDown({ ...ticket, name });
}
