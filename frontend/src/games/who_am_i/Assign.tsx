import { Check, Link, StickyNote } from "lucide-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import useSWRImmutable from "swr/immutable";

import { requestJson, roomPath } from "../../net/http";
import type { WhoAmINote, WhoAmIOffer } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { useTypingSignal } from "../../room/chat/typing";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/useDraft";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Note, Problem } from "../../ui/Layout";
import { useAnnouncement } from "../../ui/messages";
import { useAction } from "../../ui/useAction";
import { useFocusOnArrival } from "../../ui/device/focus";
import styles from "./Play.module.css";

/** Nothing waits for Wikipedia, and a failure only means that there is no offer. */
function useArticle(character: string) {
  const { room, connection } = useRoom();
  const { data } = useSWRImmutable(
    character ? ["article", room.language, character] : null,
    () =>
      requestJson<WhoAmIOffer>(`${roomPath(room.code)}/who-am-i/article`, {
        method: "POST",
        token: connection.token,
        json: { character },
      }),
    { shouldRetryOnError: false },
  );
  return data?.article;
}

export function Assign({ note }: { note: WhoAmINote }) {
  const { t } = useTranslation("who_am_i", { keyPrefix: "assign" });
  const { room, tryMove, nameOf } = useRoom();
  const looksUp = useAbout()?.wikipedia && !room.classroom;
  const lookUpNote = useId();
  const signalTyping = useTypingSignal();
  const box = useFocusOnArrival<HTMLInputElement>();
  const characterDraft = useDraft("character", note.character ?? "", (character) =>
    tryMove({ move: "draft", character }),
  );
  const linkDraft = useDraft("link", { link: note.link ?? "", typed: false });
  const character = characterDraft.value;
  const { link } = linkDraft.value;
  const [lookedUp, setLookedUp] = useState("");
  const [stuck, setStuck] = useState(note.written && character.trim() === note.character);
  const { run, problem } = useAction(async () => {
    await tryMove({ move: "assign", character, link });
    setStuck(true);
  });

  const article = useArticle(looksUp && lookedUp === character.trim() ? lookedUp : "");
  const offer = article && t("offer", { title: article.title });
  useAnnouncement(offer);

  function changeCharacter(typed: string) {
    characterDraft.set(typed);
    // An article belongs to the character that it was offered for. What the writer typed is theirs to change.
    if (link && !linkDraft.value.typed) changeLink("");
    setStuck(false);
    signalTyping();
  }

  function changeLink(address: string, typed = false) {
    linkDraft.set({ link: address, typed });
    setStuck(false);
  }

  return (
    <form className={styles.form} onSubmit={run}>
      <TextField
        ref={box}
        label={t("character", { name: nameOf(note.seat) })}
        placeholder={t("example")}
        required
        value={character}
        onChange={(event) => changeCharacter(event.target.value)}
        onBlur={() => setLookedUp(character.trim())}
        aria-describedby={looksUp ? lookUpNote : undefined}
      />
      {looksUp && <Note id={lookUpNote}>{t("lookUp")}</Note>}
      <TextField
        label={t("link")}
        dir="ltr"
        placeholder="https://"
        inputMode="url"
        autoCapitalize="off"
        value={link}
        onChange={(event) => changeLink(event.target.value, true)}
      />
      <div className={styles.offer}>
        {article && (
          <Button
            size="small"
            icon={link === article.link ? Check : Link}
            aria-pressed={link === article.link}
            onClick={() => changeLink(link === article.link ? "" : article.link)}
          >
            <span>{offer}</span>
          </Button>
        )}
      </div>
      <Problem>{characterDraft.problem ?? problem}</Problem>
      <Button type="submit" tone={stuck ? "good" : "primary"} icon={stuck ? Check : StickyNote}>
        {t(stuck ? "stuck" : "stick")}
      </Button>
    </form>
  );
}
