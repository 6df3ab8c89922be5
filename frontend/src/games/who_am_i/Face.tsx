import clsx from "clsx";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";

import type { WhoAmINote } from "../../net/protocol";
import { Avatar, type Mood } from "../../ui/Avatar";
import { Dots } from "../../ui/Layout";
import { longestWord, widthInLetters } from "../../ui/language/letters";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import styles from "./Face.module.css";

/** Long names, and long words in them, are written smaller. */
function handwriting(character: string): number {
  return Math.max(
    0.62,
    Math.min(1, 8.5 / longestWord(character.replaceAll("-", " ")), 24 / widthInLetters(character)),
  );
}

function Writing({ note }: { note: WhoAmINote }) {
  const lang = useRoomLanguage();
  const { t } = useTranslation("who_am_i");
  const { character, link, written } = note;
  if (character === undefined) {
    return (
      <span className={styles.secret} role="img" aria-label={t(written ? "note.secret" : "note.blank")}>
        {written ? "?" : <Dots />}
      </span>
    );
  }
  return (
    <bdi
      lang={lang}
      className={styles.writing}
      style={{ "--handwriting": handwriting(character) } as CSSProperties}
    >
      {link ? (
        <a href={link} target="_blank" rel="noopener noreferrer" title={link}>
          {character}
        </a>
      ) : (
        character
      )}
    </bdi>
  );
}

/** A player with their sticky note on. `--face` sets its width. */
export function Face({ note, mood }: { note: WhoAmINote; mood?: Mood }) {
  const found = note.place !== null;
  return (
    <div className={styles.face}>
      <div className={clsx(styles.note, found && styles.found, note.seat % 2 && styles.leaning)} data-note>
        <Writing note={note} />
      </div>
      <Avatar seat={note.seat} mood={mood ?? (found ? "happy" : "calm")} />
    </div>
  );
}
