import { Flag, Pause, Play, SkipForward } from "lucide-react";
import { type ComponentProps, type MouseEvent, useState } from "react";
import { useTranslation } from "react-i18next";

import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { useRoom } from "../context";

function LabelledButton({ label, ...button }: ComponentProps<typeof IconButton>) {
  return (
    <Button size="small" {...button}>
      {label}
    </Button>
  );
}

/** A click leaves the focus where it was: in the chat box, as often as not. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

/** Skip, pause and end. `onUsed` lets a menu get out of the way. */
export function HostControls({ compact, onUsed }: { compact?: boolean; onUsed?: () => void }) {
  const { t } = useTranslation("room");
  const { game, you, send } = useRoom();
  const [ending, setEnding] = useState(false);
  if (!game) return null;

  const Control = compact ? IconButton : LabelledButton;
  const paused = game.paused === "host";
  const command: typeof send = (sent) => {
    onUsed?.();
    return send(sent);
  };
  return (
    <>
      {you.may_end && (
        <Control
          icon={SkipForward}
          label={t("host.skip")}
          disabled={game.paused !== null}
          onMouseDown={keepFocus}
          onClick={() => command({ type: "skip", step: game.step })}
        />
      )}
      <Control
        icon={paused ? Play : Pause}
        label={t(paused ? "host.resume" : "host.pause")}
        onMouseDown={keepFocus}
        onClick={() => command({ type: "pause", paused: !paused })}
      />
      {you.may_end && (
        <Control icon={Flag} label={t("host.end")} onMouseDown={keepFocus} onClick={() => setEnding(true)} />
      )}
      {ending && (
        <Confirm
          title={t("host.endTitle")}
          action={t("host.end")}
          onConfirm={() => command({ type: "end" })}
          onClose={() => setEnding(false)}
        >
          {t("host.endText")}
        </Confirm>
      )}
    </>
  );
}
