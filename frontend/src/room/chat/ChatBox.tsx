import { SendHorizontal } from "lucide-react";
import { type SyntheticEvent, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Done, Say } from "../../net/protocol";
import { explain } from "../../net/wording";
import { IconButton } from "../../ui/Button";
import { TextInput } from "../../ui/fields";
import { Problem } from "../../ui/Layout";
import { useRoom } from "../context";
import { ReactionPicker } from "../reactions/ReactionPicker";
import { useDraft } from "../useDraft";
import styles from "./Chat.module.css";
import { useTypingSignal } from "./typing";

export interface ChatBoxProps {
  placeholder?: string;
  to?: Say["to"];
  /** `take` when it is time to type. `release` when the keys, or the room that a keyboard takes, are needed. */
  focus?: "take" | "release";
  onSaid?: (done: Done, text: string) => void;
}

export function ChatBox({ placeholder, to, focus, onSaid }: ChatBoxProps) {
  const { t } = useTranslation("room");
  const { connection, room, game, you } = useRoom();
  const isPlaying = you.playing && game?.phase !== "finished";
  const restricted = ["guesses", "off"].includes(room.chat) && (!you.host || isPlaying);
  const closed = restricted && !isPlaying && focus !== "take";
  let label = placeholder ?? t("chat.placeholder");
  if (you.seat === room.referee) label = t("options:chat.toAll");
  else if (closed || (restricted && focus !== "take")) label = t("options:chat.closed");
  const signalTyping = useTypingSignal();
  const draft = useDraft("say", "");
  const text = draft.value;
  const [problem, setProblem] = useState<string | null>(null);
  // A refusal is about one audience at one point in the game.
  const occasion = `${game?.step} ${to}`;
  const [lastOccasion, setLastOccasion] = useState(occasion);
  if (occasion !== lastOccasion) {
    setLastOccasion(occasion);
    setProblem(null);
  }
  const box = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // A phone's keyboard is never raised unasked, and the focus is never taken from another control.
    const free = matchMedia("(pointer: fine)").matches && document.activeElement === document.body;
    if (focus === "take" && free) box.current?.focus();
    if (focus === "release") box.current?.blur();
  }, [focus]);

  // The box empties at once, so that the next guess can be typed. A refused line is put back.
  async function say(event: SyntheticEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    draft.forget();
    setProblem(null);
    try {
      const done = await connection.command({ type: "say", text, to });
      // With chat off no line comes back to show how the guess went.
      if (room.chat === "off" && done.verdict && done.verdict !== "right" && !done.too_long)
        setProblem(t(`options:chat.${done.verdict}`));
      onSaid?.(done, text);
    } catch (refusal) {
      setProblem(explain(refusal));
      draft.update((since) => (since ? `${text} ${since}` : text));
    }
  }

  function type(typed: string) {
    draft.set(typed);
    setProblem(null);
    if (typed && !restricted && to !== "team") signalTyping();
  }

  return (
    <form className={styles.box} onSubmit={say}>
      <div className={styles.problem}>
        <Problem>{problem}</Problem>
      </div>
      {game && <ReactionPicker />}
      <TextInput
        ref={box}
        name="say"
        aria-label={label}
        placeholder={label}
        disabled={closed}
        enterKeyHint="send"
        autoCapitalize="off"
        value={text}
        onChange={(event) => type(event.target.value)}
      />
      <IconButton
        type="submit"
        tone="primary"
        icon={SendHorizontal}
        disabled={closed}
        label={t("chat.send")}
        // The focus stays in the box, and so a phone's keyboard stays up.
        onMouseDown={(event) => event.preventDefault()}
      />
    </form>
  );
}
