import clsx from "clsx";
import { Infinity as NoLimit, Pause } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import type { Game } from "../../net/protocol";
import { useAnnouncement } from "../../ui/messages";
import { playSound } from "../../ui/device/sound";
import { useSecondsUntil } from "../context";
import styles from "./Timer.module.css";
import { HURRY_SECONDS, isHurry } from "./hurry";

const TICK_SECONDS = 5;

/** The time left in the phase. */
export function Timer({ game }: { game: Game }) {
  const { t } = useTranslation("room");
  const seconds = useSecondsUntil(game.deadline);
  const length = game.deadline === null ? 0 : (game.deadline - game.since) / 1000;
  const hurry = seconds !== null && isHurry(game, seconds);

  useAnnouncement(hurry && seconds === HURRY_SECONDS ? t("timer.left", { count: seconds }) : null);
  useEffect(() => {
    if (hurry && seconds > 0 && seconds <= TICK_SECONDS) playSound("tick");
  }, [hurry, seconds]);

  const Still = game.paused ? Pause : NoLimit;
  const stillLabel = t(game.paused ? "pause.title" : "timer.noLimit");
  return (
    <div
      role="timer"
      aria-label={seconds === null ? stillLabel : t("timer.left", { count: seconds })}
      className={clsx(styles.timer, hurry && styles.hurry)}
    >
      <svg viewBox="0 0 48 48" className={styles.dial} aria-hidden>
        <circle cx="24" cy="24" r="21" />
        {seconds !== null && (
          <circle
            key={game.step}
            cx="24"
            cy="24"
            r="21"
            pathLength="1"
            className={styles.left}
            style={{ strokeDashoffset: 1 - Math.min(1, seconds / length) }}
          />
        )}
      </svg>
      {seconds ?? <Still size="1.1em" aria-hidden />}
    </div>
  );
}
