import type { SyntheticEvent } from "react";
import { useTranslation } from "react-i18next";

import type { WhoAmISettings } from "../../net/protocol";
import { useRoom } from "../../room/context";
import type { SettingsProps } from "../../room/game/contract";
import { ChoiceField, SelectField, SwitchField, TextField } from "../../ui/fields";

const ENDINGS = ["first", "all_but_one", "all"] as const;
const TIMES = [
  ["ask_seconds", [30, 45, 60, 90, 120, 300]],
  ["vote_seconds", [10, 15, 20, 30, 60, 120]],
  ["discuss_seconds", [90, 120, 180, 300, 600]],
] as const;

/** Leaving the field is what saves it. */
function leaveTopic(event: SyntheticEvent<HTMLFormElement>) {
  event.preventDefault();
  event.currentTarget.querySelector("input")!.blur();
}

export function Basics({ settings, change }: SettingsProps<WhoAmISettings>) {
  const { t } = useTranslation("who_am_i", { keyPrefix: "settings" });
  const { room } = useRoom();

  function saveTopic(typed: string) {
    const topic = typed.trim() || null;
    if (topic !== settings.topic) change({ topic });
  }

  return (
    <>
      <form onSubmit={leaveTopic}>
        <TextField
          key={settings.topic}
          label={t("topic.label")}
          placeholder={(room.listed && room.topic) || t("topic.example")}
          maxLength={60}
          defaultValue={settings.topic ?? ""}
          onBlur={(event) => saveTopic(event.target.value)}
        />
      </form>
      <ChoiceField
        label={t("ends_when.label")}
        value={settings.ends_when}
        options={ENDINGS.map((value) => ({ value, label: t(`ends_when.${value}`) }))}
        onChange={(ends_when) => change({ ends_when })}
      />
    </>
  );
}

export function Settings({ settings, change }: SettingsProps<WhoAmISettings>) {
  const { t } = useTranslation("who_am_i", { keyPrefix: "settings" });
  return (
    <>
      <SwitchField
        label={t("history.label")}
        hint={t("history.hint")}
        value={settings.history}
        onChange={(history) => change({ history })}
      />
      {TIMES.map(([key, choices]) => (
        <SelectField<number>
          key={key}
          label={t(key)}
          value={settings[key]}
          options={choices.map((value) => ({ value, label: t("seconds", { count: value }) }))}
          onChange={(seconds) => change({ [key]: seconds })}
        />
      ))}
    </>
  );
}
