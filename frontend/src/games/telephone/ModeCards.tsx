import { Bot } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";

import type { TelephoneSettings } from "../../net/protocol";
import type { SettingsProps } from "../../room/game/contract";
import styles from "./ModeCards.module.css";
import { ModePicture } from "./ModePicture";
import { MODES } from "./modes";

export function ModeCards({ settings, change }: SettingsProps<TelephoneSettings>) {
  const { t } = useTranslation("telephone", { keyPrefix: "settings.mode" });
  const group = useId();
  const names = Object.keys(MODES) as TelephoneSettings["mode"][];
  return (
    <>
      <div className={styles.cards} role="radiogroup" aria-label={t("label")}>
        {names.map((mode) => (
          <label key={mode} data-chosen={mode === settings.mode} title={t(`hint.${mode}`)}>
            <input
              type="radio"
              name={group}
              checked={mode === settings.mode}
              onChange={() => change({ mode })}
            />
            <ModePicture mode={MODES[mode]} />
            <span>
              {t(mode)} {MODES[mode].computers && <Bot size="1em" aria-hidden />}
            </span>
          </label>
        ))}
      </div>
      <p className={styles.hint} aria-live="polite">
        <b>{t(`hint.${settings.mode}`)}</b>
        <small>
          <Bot size="1.2em" aria-hidden /> {t(MODES[settings.mode].computers ? "computers" : "noComputers")}
        </small>
      </p>
    </>
  );
}
