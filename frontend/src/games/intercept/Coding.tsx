import { Send } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { InterceptOpenTurn, InterceptView } from "../../net/protocol";
import { isRefusal } from "../../net/refusal";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/useDraft";
import { Button } from "../../ui/Button";
import { TextInput } from "../../ui/fields";
import { Problem } from "../../ui/Layout";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { useAction } from "../../ui/useAction";
import { spell } from "./parts";
import { Digit, Message } from "./pieces";
import { Hint, Task } from "./Task";
import styles from "./Task.module.css";

interface CodingProps {
  game: InterceptView;
  turn: InterceptOpenTurn;
}

/** Each is a draft of its own, so that the filter withdraws one and leaves the others. */
function useClue(game: InterceptView, turn: InterceptOpenTurn, place: number) {
  const { tryMove } = useRoom();
  return useDraft(`clue ${game.round} ${spell(turn.code)} ${place}`, turn.clues[place - 1]!, (word) =>
    tryMove({ move: "draft", words: [word], place }),
  );
}

function ClueForm({ game, turn }: CodingProps) {
  const lang = useRoomLanguage();
  const { t } = useTranslation("intercept");
  const { tryMove } = useRoom();
  const drafts = [useClue(game, turn, 1), useClue(game, turn, 2), useClue(game, turn, 3)];
  const clues = drafts.map(({ value }) => value);
  const [faulty, setFaulty] = useState<unknown>();
  const send = useAction(() =>
    tryMove({ move: "clues", clues }).catch((refusal) => {
      setFaulty(isRefusal(refusal, "clue_missing", "clue_is_keyword", "clue_used") && refusal.details?.place);
      throw refusal;
    }),
  );

  return (
    <form className={styles.form} onSubmit={send.run}>
      {turn.code.map((digit, index) => {
        const keyword = game.keywords![digit - 1];
        return (
          <label key={digit} className={styles.entry}>
            <span>
              <Digit team={game.your_team}>{digit}</Digit>
              <bdi lang={lang}>{keyword}</bdi>
            </span>
            <TextInput
              aria-label={t("coding.clueFor", { digit, keyword })}
              aria-invalid={faulty === index + 1 || !!drafts[index]!.problem}
              placeholder={t("coding.placeholder")}
              autoCapitalize="off"
              required
              value={clues[index]}
              onChange={(event) => {
                drafts[index]!.set(event.target.value);
                setFaulty(undefined);
              }}
            />
          </label>
        );
      })}
      <Problem>{drafts.find(({ problem }) => problem)?.problem ?? send.problem}</Problem>
      <Button type="submit" tone={game.team === game.your_team ? "primary" : "plain"} icon={Send}>
        {t("coding.send")}
      </Button>
    </form>
  );
}

/** A codemaster's code, and their clues for it. */
export function Coding({ game, turn }: CodingProps) {
  const { t } = useTranslation("intercept", { keyPrefix: "coding" });
  const inPlay = game.team === game.your_team;
  return (
    <Task
      title={t(inPlay ? "title" : "next", { code: spell(turn.code) })}
      urgent={game.phase === "coding" && !turn.handed_in}
    >
      {turn.handed_in ? (
        <>
          <Message clues={turn.clues} code={turn.code} team={game.your_team} />
          <Hint>{t("handedIn")}</Hint>
        </>
      ) : (
        <>
          <Hint>{t("hint")}</Hint>
          <ClueForm game={game} turn={turn} />
        </>
      )}
    </Task>
  );
}
