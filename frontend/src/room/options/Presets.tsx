import { useTranslation } from "react-i18next";

import type { Room } from "../../net/protocol";
import { ChoiceField } from "../../ui/fields";
import { useRoom } from "../context";
import { HowManyFit } from "../door/LimitNote";

const PRESETS = ["friends", "classroom", "stream"] as const;

type Preset = (typeof PRESETS)[number];

/** `classroom`, on or off, sets all the options that keep order. Whatever is sent with it overrules that. */
function optionsOf(preset: Preset, room: Room) {
  if (preset === "classroom") return { classroom: true };
  if (preset === "friends") return { classroom: false, hide_code: false, pad: !room.listed };
  const strangers = { host_starts: true, votes: false, filtered: true, auto_admit: false, pad: false };
  return { classroom: false, hide_code: true, ...strangers };
}

function presetOf(room: Room): Preset {
  if (room.classroom) return "classroom";
  return room.hide_code && room.host_starts ? "stream" : "friends";
}

/** Sets a room up in one tap. Each option can then be changed by itself. */
export function Presets() {
  const { t } = useTranslation("options");
  const { room, send } = useRoom();
  const chosen = presetOf(room);
  return (
    <>
      <ChoiceField
        label={t("preset")}
        hint={chosen === "friends" ? undefined : t(`${chosen}.hint`)}
        value={chosen}
        options={PRESETS.map((value) => ({ value, label: t(`${value}.label`) }))}
        onChange={(preset) => send({ type: "options", ...optionsOf(preset, room) })}
      />
      {room.classroom && <HowManyFit />}
    </>
  );
}
