import { useTranslation } from "react-i18next";

import type { TelephoneView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Note } from "../../ui/Layout";
import { useAnnouncement } from "../../ui/messages";
import { Studio } from "../../room/work/Studio";
import styles from "./Task.module.css";

/** For a spectator, a big screen, and a late joiner, who is told whether they will get a place. */
export function Watching({ game }: { game: TelephoneView }) {
  const { t } = useTranslation("telephone", { keyPrefix: "watching" });
  const { you } = useRoom();
  const standing = you.playing ? t(game.joining.includes(you.seat) ? "joining" : "noPlace") : null;
  const all = game.done.length + game.working.length;
  useAnnouncement(standing);
  return (
    <div className={styles.watching}>
      <h2>{t(game.phase)}</h2>
      <Studio />
      <progress
        value={game.done.length}
        max={all}
        aria-label={t("handedIn", { done: game.done.length, all })}
      />
      <p>{t("handedIn", { done: game.done.length, all })}</p>
      {standing ? <strong>{standing}</strong> : <Note>{t("secret")}</Note>}
    </div>
  );
}
