import { useTranslation } from "react-i18next";

import { ChoiceField, SwitchField } from "../../ui/fields";
import { useRoom } from "../context";

const CHAT_MODES = ["on", "guesses", "off"] as const;

type Flag = "host_admits" | "host_starts" | "votes" | "dealt_names" | "refereed";

function OptionSwitch({ option }: { option: Flag }) {
  const { t } = useTranslation("options");
  const { room, send } = useRoom();
  return (
    <SwitchField
      label={t(`${option}.label`)}
      hint={t(`${option}.hint`)}
      value={room[option]}
      onChange={(value) => send({ type: "options", [option]: value })}
    />
  );
}

/** The options that the presets set together. Only a host who watches can referee. */
export function OrderOptions() {
  const { t } = useTranslation("options");
  const { room, you, send } = useRoom();
  return (
    <>
      <OptionSwitch option="host_admits" />
      <OptionSwitch option="host_starts" />
      <OptionSwitch option="votes" />
      <ChoiceField
        label={t("chat.label")}
        hint={t(`chat.hint.${room.chat}`)}
        value={room.chat}
        options={CHAT_MODES.map((value) => ({ value, label: t(`chat.${value}`) }))}
        onChange={(chat) => send({ type: "options", chat })}
      />
      <fieldset disabled={room.listed}>
        <SwitchField
          label={t("filtered.label")}
          hint={t(room.listed ? "filtered.always" : "filtered.hint")}
          value={room.filtered || room.listed}
          onChange={(filtered) => send({ type: "options", filtered })}
        />
      </fieldset>
      <OptionSwitch option="dealt_names" />
      {you.role === "spectator" && <OptionSwitch option="refereed" />}
    </>
  );
}
