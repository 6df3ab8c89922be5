import { useTranslation } from "react-i18next";

import type { EntryParts, WordsRead } from "../../net/protocol";
import { Note } from "../../ui/Layout";
import styles from "./TableDialog.module.css";

const DROPPED_SHOWN = 20;

function Parts({ entries }: { entries: EntryParts[] }) {
  const { t } = useTranslation("words", { keyPrefix: "parts" });
  return (
    <>
      <Note>{t("title")}</Note>
      <div className={styles.sheet} role="region" aria-label={t("answers")} tabIndex={0}>
        <table className={styles.parts}>
          <thead>
            <tr>
              <th scope="col">{t("entry")}</th>
              <th scope="col">{t("answers")}</th>
              <th scope="col">{t("note")}</th>
            </tr>
          </thead>
          <tbody>
            {entries.map(({ entry, word, others, note }) => (
              <tr key={word}>
                <td dir="auto">{entry}</td>
                <td dir="auto" data-holds="words">
                  {[word, ...others].join(" | ")}
                </td>
                <td dir="auto">{note}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function Report({ read: { count, dropped, taken_apart } }: { read: WordsRead }) {
  const { t } = useTranslation("words");
  return (
    <>
      <div role="status">
        <strong>{t("read", { count })}</strong>
        {dropped.slice(0, DROPPED_SHOWN).map(({ word, reason }) => (
          <Note key={word}>{t(`dropped.${reason}`, { word })}</Note>
        ))}
        {dropped.length > DROPPED_SHOWN && (
          <Note>{t("moreDropped", { count: dropped.length - DROPPED_SHOWN })}</Note>
        )}
      </div>
      {taken_apart && <Parts entries={taken_apart} />}
    </>
  );
}
