/** What each phase says to each person, and when it calls for them. */
import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import type { WhoAmIView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { playSound, type Sound } from "../../ui/device/sound";
import { useTitleNotice } from "../../ui/device/title";

type Part = "asker" | "voter" | "watcher";

function promptKey({ phase, asked, notes, target }: WhoAmIView, part: Part): string {
  const whose = part === "asker" ? "mine" : "theirs";
  switch (phase) {
    case "assigning":
      return notes.some((note) => note.seat === target && !note.written) ? "write" : "writing";
    case "voting":
      return part === "voter" ? `vote.${asked?.kind}` : "voting";
    case "asking":
    case "deciding":
      return `${phase}.${whose}`;
    case "discussing":
      return `discussing.${part}`;
    case "result":
      return asked?.kind === "guess" ? `guess.${asked.answer}.${whose}` : "answer";
    default:
      return "countdown";
  }
}

function soundOf({ phase, asked }: WhoAmIView, part: Part): Sound | null {
  if (phase === "asking") return part === "asker" ? "turn" : null;
  if (phase === "voting") return part === "voter" ? "pop" : null;
  if (phase !== "result") return null;
  if (asked?.kind === "question") return "reveal";
  return asked?.answer === "yes" ? "right" : "wrong";
}

function noticeKey(game: WhoAmIView, part: Part): string | null {
  const { phase } = game;
  if (phase === "result") return "result";
  if (phase === "assigning") return promptKey(game, part) === "write" ? "write" : null;
  if (part === "asker") return phase === "voting" ? null : "turn";
  return part === "voter" && (phase === "voting" || phase === "discussing") ? "vote" : null;
}

/** Plays the phase's sound, sets the hidden tab's title, and returns the prompt. */
export function useMoment(game: WhoAmIView): string {
  const { t } = useTranslation("who_am_i");
  const { you, nameOf } = useRoom();
  let part: Part = you.playing ? "voter" : "watcher";
  if (game.turn === you.seat) part = "asker";

  const sound = soundOf(game, part);
  useEffect(() => {
    if (sound) playSound(sound);
  }, [sound, game.step]);

  const notice = noticeKey(game, part);
  useTitleNotice(notice && t(`notice.${notice}`));

  return t(`prompt.${promptKey(game, part)}`, {
    name: nameOf(game.turn ?? game.target ?? 0),
    answer: game.asked?.answer && t(`vote.${game.asked.answer}`),
  });
}
