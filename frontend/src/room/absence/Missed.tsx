import { useEffect, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { create, useStore } from "zustand";
import { persist } from "zustand/middleware";

import { noticeText } from "../../net/wording";
import { useRoom } from "../context";
import styles from "./absence.module.css";

const SHOWN_MS = 8000;
const MOST_SHOWN = 3;
const SEATS_REMEMBERED = 30;

/** For each seat's token, the last such line that it has been shown. A reload brings the whole chat again. */
const useSeen = create(persist(() => ({ seen: [] as [string, number][] }), { name: "parlour.told" }));

function markSeen(token: string, seq: number): void {
  useSeen.setState(({ seen }) => ({
    seen: [[token, seq] as [string, number], ...seen.filter(([old]) => old !== token)].slice(
      0,
      SEATS_REMEMBERED,
    ),
  }));
}

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}

/** What was decided for this player. It stays until they have had the page in sight for long enough to read it, and takes no touch. */
export function Missed() {
  const { t } = useTranslation("absence");
  const { connection, game, you } = useRoom();
  const { token } = connection;
  const chat = useStore(connection.state, (state) => state.chat);
  const seen = useSeen((state) => state.seen.find(([each]) => each === token)?.[1] ?? 0);
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const from = Math.max(seen + 1, game?.first_line ?? 0);
  const lines = chat.filter(
    (line) => line.seq >= from && line.to === "you" && line.details?.for === you.seat,
  );
  const last = lines.at(-1)?.seq;

  useEffect(() => {
    if (last === undefined || hidden) return;
    const timer = setTimeout(() => markSeen(token, last), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [token, last, hidden]);

  if (last === undefined) return null;
  const texts = [...new Set(lines.map(noticeText))].slice(-MOST_SHOWN);
  return (
    <div role="status" aria-label={t("missed")} className={styles.missed}>
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
