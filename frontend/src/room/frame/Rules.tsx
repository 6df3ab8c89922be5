import { useTranslation } from "react-i18next";

import { useScreens } from "../game/registry";
import styles from "./Rules.module.css";

/** A game in three lines. */
export function Rules({ kind }: { kind: string }) {
  const { t } = useTranslation(kind);
  return (
    <ol className={styles.rules}>
      {[1, 2, 3].map((number) => (
        <li key={number}>
          <b aria-hidden>{number}</b>
          {t(`rules.${number}`)}
        </li>
      ))}
    </ol>
  );
}

export function HowToPlay({ kind }: { kind: string }) {
  const { Guide } = useScreens(kind);
  return (
    <>
      <Rules kind={kind} />
      {Guide && <Guide />}
    </>
  );
}
