import { type CSSProperties, memo } from "react";
import { useTranslation } from "react-i18next";

import { lettersOf, widthInLetters } from "../../ui/language/letters";
import { useAnnouncement } from "../../ui/messages";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import styles from "./Hint.module.css";

/** The longer the text, the smaller its type, so that it fits the bar. */
function fitted(text: string): CSSProperties {
  return { "--letters": widthInLetters(text) } as CSSProperties;
}

export function Word({ word, note }: { word: string; note?: string }) {
  const lang = useRoomLanguage();
  return (
    <div className={styles.fit}>
      <p className={styles.word} style={fitted(word)} dir="auto" lang={lang} data-testid="word">
        {word}
      </p>
      {note && (
        <p className={styles.note} dir="auto">
          {note}
        </p>
      )}
    </div>
  );
}

export const Mask = memo(function Mask({ mask, direction }: { mask: string; direction: "ltr" | "rtl" }) {
  const { t } = useTranslation("sketch");
  const lang = useRoomLanguage();
  const words = mask.split(" ").map(lettersOf);
  const lengths = mask.split(/[ -]+/).map((word) => lettersOf(word).length);
  const spoken = words.map((word) =>
    word.map((letter) => (letter === "_" ? t("hint.blank") : letter)).join(" "),
  );
  const label = t("hint.label", { lengths: lengths.join(", "), letters: spoken.join(", ") });
  // A row of blanks says no more than its length.
  const hinted = /[^_ -]/.test(mask);
  useAnnouncement(hinted ? label : t("hint.label", { lengths: lengths.join(", "), letters: "" }));

  return (
    <div className={styles.fit}>
      <p
        className={styles.mask}
        style={fitted(mask)}
        dir={direction}
        translate="no"
        role="img"
        aria-label={label}
        data-testid="mask"
      >
        {words.map((word, wordIndex) => (
          <span key={wordIndex}>
            {word.map((letter, index) => (
              <b key={index + letter} lang={lang} data-gap={letter === "-"}>
                {letter !== "_" && letter}
              </b>
            ))}
          </span>
        ))}
        <small>{lengths.join(", ")}</small>
      </p>
    </div>
  );
});
