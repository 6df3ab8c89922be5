/** The small things that every screen of the game is made of. */
import { Moon, Star } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Dots } from "../../ui/Layout";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { spell, type Team } from "./parts";
import styles from "./pieces.module.css";

const SHAPES = { a: Star, b: Moon };

export function TeamShape({ team }: { team: Team }) {
  const Shape = SHAPES[team];
  return <Shape size="1.1em" fill="currentColor" aria-hidden />;
}

/** A team's shape and name, on its colour. */
export function TeamTag({ team }: { team: Team }) {
  const { t } = useTranslation("intercept");
  return (
    <span className={styles.tag} data-team={team}>
      <TeamShape team={team} />
      {t(`team.${team}`)}
    </span>
  );
}

export function Digit({ children, team }: { children: number | string; team?: Team }) {
  return (
    <b className={styles.digit} data-team={team}>
      {children}
    </b>
  );
}

export function Code({ code }: { code: number[] }) {
  return <b className={styles.code}>{spell(code)}</b>;
}

export function Clue({ children }: { children: string }) {
  const lang = useRoomLanguage();
  const { t } = useTranslation("intercept");
  return children ? <bdi lang={lang}>{children}</bdi> : <i className={styles.blank}>{t("blank")}</i>;
}

export function Keywords({ words, team, label }: { words: string[]; team?: Team; label: string }) {
  const lang = useRoomLanguage();
  return (
    <ol className={styles.keywords} aria-label={label}>
      {words.map((word, index) => (
        <li key={index}>
          <Digit team={team}>{index + 1}</Digit>
          <bdi lang={lang}>{word}</bdi>
        </li>
      ))}
    </ol>
  );
}

/** Three clues, each with its digit where that is known. One that is still being written is null. */
export function Message({ clues, code, team }: { clues: (string | null)[]; code?: number[]; team?: Team }) {
  const { t } = useTranslation("intercept");
  return (
    <ol className={styles.message} aria-label={t("clues")}>
      {clues.map((clue, index) => (
        <li key={index}>
          <Digit team={code && team}>{code?.[index] ?? "?"}</Digit>
          {clue === null ? <Dots /> : <Clue>{clue}</Clue>}
        </li>
      ))}
    </ol>
  );
}
