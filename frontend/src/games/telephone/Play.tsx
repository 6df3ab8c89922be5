import { Check, Pencil } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import type { Seat, TelephoneView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import type { SeatMark } from "../../room/frame/Leaderboard";
import { DeskFrame } from "../../room/work/Desk";
import { playSound } from "../../ui/device/sound";
import { useTitleNotice } from "../../ui/device/title";
import { Album } from "./album/Album";
import { Drawing } from "./Drawing";
import { MODES } from "./modes";
import { Watching } from "./Watching";
import { Writing } from "./Writing";

function usualPrompt({ task, given, copying }: TelephoneView): string {
  if (task !== "draw") return `prompt.${task}`;
  if (copying) return given ? "prompt.look" : "prompt.copy";
  if (given?.sheet) return "prompt.beside";
  return given ? "prompt.draw" : "prompt.free";
}

/** A mode may have words of its own for beginning a chain, and for going on with one. */
function promptOf(game: TelephoneView): string[] {
  const { given, under, settings } = game;
  const mode = MODES[settings.mode];
  if (mode.album === "loop" && !given) {
    return [settings.backdrop && !under ? "prompt.backdrop" : "prompt.firstFrame"];
  }
  return [`prompt.${(mode.under ? under : given) ? "later" : "first"}.${settings.mode}`, usualPrompt(game)];
}

function Round({ game }: { game: TelephoneView }) {
  const { t } = useTranslation("telephone");
  const { you, nameOf } = useRoom();
  const { task, working, step } = game;
  const done = game.done.includes(you.seat);
  const needed = task !== null && !done;
  const prompt = needed
    ? t(promptOf(game))
    : t("prompt.waiting", { count: working.length, name: nameOf(working[0] ?? 0) });

  useTitleNotice(needed ? prompt : null);
  useEffect(() => {
    if (task) playSound("turn");
  }, [task, step]);

  function markOf({ id }: Seat): SeatMark {
    if (working.includes(id)) return { tone: "active", icon: <Pencil />, label: t("mark.working") };
    return game.done.includes(id)
      ? { tone: "good", mood: "happy", icon: <Check />, label: t("work:done") }
      : {};
  }

  const progress = t("progress", { round: game.round, rounds: game.rounds });
  const Task = task === "draw" ? Drawing : Writing;
  return (
    <DeskFrame
      prompt={prompt}
      progress={
        game.handed_by ? `${progress} · ${t("handedBy", { name: nameOf(game.handed_by) })}` : progress
      }
      stage={task === "draw" ? "easel" : "page"}
      showsPlayers={you.role === "screen"}
      markOf={markOf}
    >
      {task ? <Task key={step} game={game} done={done} /> : <Watching game={game} />}
    </DeskFrame>
  );
}

export function Play({ game }: { game: TelephoneView }) {
  return game.album ? <Album game={game} album={game.album} /> : <Round game={game} />;
}
