import { Send } from "lucide-react";
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";

import type { InterceptView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/useDraft";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { isComposing, TextInput } from "../../ui/fields";
import { Problem } from "../../ui/Layout";
import { useAction } from "../../ui/useAction";
import { rivalOf } from "./parts";
import { Digit } from "./pieces";
import { Hint, Task } from "./Task";
import styles from "./Task.module.css";

const LONGEST_ANSWER = 60;

/** One of the team's boxes. It shows a teammate's change, but never while the cursor is in it. */
function useAnswer(game: InterceptView, place: number) {
  const { tryMove } = useRoom();
  const saved = game.answers![place - 1]!;
  const draft = useDraft(`answer ${place}`, saved, (word) => tryMove({ move: "answer", place, word }));
  /** What the box showed when the cursor came into it. */
  const [onEntry, setOnEntry] = useState<string>();
  const giveWay = useEffectEvent(() => {
    if (onEntry === undefined && !draft.unsent && saved !== tidy(draft.value)) draft.forget();
  });
  useEffect(() => giveWay(), [saved, onEntry]);
  const value = draft.typed ? draft.value : (onEntry ?? saved);
  return { ...draft, place, saved, value, hasCursor: onEntry !== undefined, setOnEntry };
}

const tidy = (text: string) => text.trim().replace(/\s+/g, " ");

function Box({ game, box }: { game: InterceptView; box: ReturnType<typeof useAnswer> }) {
  const { t } = useTranslation("intercept");
  const { you, room, nameOf, tryMove } = useRoom();
  const { place, saved, value } = box;
  const [teammate] = room.seats.filter(
    ({ id, connected }) =>
      connected && id !== you.seat && game.cursors?.some((at) => at.seat === id && at.place === place),
  );
  // It is only a courtesy, so a refusal goes unsaid.
  const tellTeam = (at: number | null) => void tryMove({ move: "cursor", place: at }).catch(() => null);
  const words = { name: teammate && nameOf(teammate.id), word: saved };
  let note = teammate && t("tiebreak.inBox", words);
  if (box.hasCursor && saved && !box.unsent && saved !== tidy(value)) note = t("tiebreak.wrote", words);

  return (
    <label>
      <Digit team={rivalOf(game.your_team!)}>{place}</Digit>
      <TextInput
        aria-label={t("tiebreak.keyword", { digit: place })}
        autoCapitalize="off"
        enterKeyHint="next"
        maxLength={LONGEST_ANSWER}
        value={value}
        onChange={(event) => box.set(event.target.value)}
        onKeyDown={nextOnEnter}
        onFocus={() => {
          box.setOnEntry(value);
          tellTeam(place);
        }}
        onBlur={() => {
          void box.flush();
          box.setOnEntry(undefined);
          tellTeam(null);
        }}
      />
      <small role="status">
        {teammate && <Avatar seat={teammate.id} size="1.3em" />}
        <span>{note}</span>
      </small>
    </label>
  );
}

/** Enter goes on to the next box, and hands nothing in. */
function nextOnEnter(event: KeyboardEvent<HTMLInputElement>) {
  if (event.key !== "Enter" || isComposing(event)) return;
  event.currentTarget.closest("label")!.nextElementSibling?.querySelector("input")!.focus();
}

export function Tiebreak({ game }: { game: InterceptView }) {
  const { t } = useTranslation("intercept");
  const { tryMove } = useRoom();
  const rival = rivalOf(game.your_team!);
  const { locked } = game.teams[game.your_team!];
  const boxes = [useAnswer(game, 1), useAnswer(game, 2), useAnswer(game, 3), useAnswer(game, 4)];
  const [asking, setAsking] = useState(false);
  const send = useAction(() => {
    for (const box of boxes) void box.flush();
    // A blank leaves a box as the team has it, so a teammate's last change stands.
    const words = boxes.map(({ value, saved }) => (value === saved ? "" : value));
    return tryMove({ move: "keywords", words });
  });
  const complete = boxes.every((box) => box.value.trim());

  return (
    <Task title={t("tiebreak.title", { team: t(`team.${rival}`) })} urgent shared>
      <Hint>{t(locked ? "tiebreak.handedIn" : "tiebreak.shared")}</Hint>
      <div className={styles.form}>
        <div className={styles.answers}>
          {boxes.map((box) => (
            <Box key={box.place} game={game} box={box} />
          ))}
        </div>
        <Problem>{send.problem}</Problem>
        {!locked && (
          <Button tone="primary" icon={Send} onClick={complete ? send.run : () => setAsking(true)}>
            {t("tiebreak.send")}
          </Button>
        )}
      </div>
      {asking && (
        <Confirm
          title={t("tiebreak.blankTitle")}
          action={t("tiebreak.sendAnyway")}
          onConfirm={send.run}
          onClose={() => setAsking(false)}
        >
          {t("tiebreak.blankText")}
        </Confirm>
      )}
    </Task>
  );
}
