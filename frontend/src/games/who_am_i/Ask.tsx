import { Lightbulb, MessageCircleQuestion, Speech } from "lucide-react";
import { type SyntheticEvent, useState } from "react";
import { useTranslation } from "react-i18next";

import { explain } from "../../net/wording";
import { useTypingSignal } from "../../room/chat/typing";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/useDraft";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Note, Problem } from "../../ui/Layout";
import { useFocusOnArrival } from "../../ui/device/focus";
import styles from "./Play.module.css";

/** One box for both moves. Enter asks. A line that time ran out on is still there at the next turn. */
export function Ask() {
  const { t } = useTranslation("who_am_i", { keyPrefix: "ask" });
  const { move, tryMove } = useRoom();
  const signalTyping = useTypingSignal();
  const box = useFocusOnArrival<HTMLInputElement>();
  const draft = useDraft("question", "");
  const [problem, setProblem] = useState<string | null>(null);

  function type(typed: string) {
    draft.set(typed);
    setProblem(null);
    signalTyping();
  }

  function submit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>) {
    event.preventDefault();
    const kind = event.nativeEvent.submitter?.getAttribute("value") === "guess" ? "guess" : "ask";
    tryMove({ move: kind, text: draft.value }).then(draft.forget, (refusal) => setProblem(explain(refusal)));
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <TextField
        ref={box}
        label={t("label")}
        placeholder={t("example")}
        enterKeyHint="send"
        required
        value={draft.value}
        onChange={(event) => type(event.target.value)}
      />
      <Problem>{problem}</Problem>
      <div className={styles.pair}>
        <Button type="submit" tone="primary" icon={MessageCircleQuestion}>
          {t("ask")}
        </Button>
        <Button type="submit" value="guess" icon={Lightbulb}>
          {t("guess")}
        </Button>
      </div>
      <Button size="small" icon={Speech} onClick={() => move({ move: "ask_aloud" })}>
        {t("aloud")}
      </Button>
      <Note>{t("hint")}</Note>
    </form>
  );
}
