import { MessageCircle } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";

import { IconButton } from "../../ui/Button";
import { useMutedSeats } from "../chat/muting";
import { useConnection } from "../context";
import styles from "./GameFrame.module.css";

/** On a smaller screen the chat takes nothing from the paper: it is only its box, or stands in a spare column. */
const GAINS = "(min-height: 38.01rem), (min-width: 64rem) and (min-height: 31rem)";

function followGains(changed: () => void): () => void {
  const query = matchMedia(GAINS);
  query.addEventListener("change", changed);
  return () => query.removeEventListener("change", changed);
}

/** A drawer can fold the chat away. On a touch screen it starts folded, unless others guess as they draw. */
export function useChatFold(atEasel: boolean, watched: boolean) {
  const { t } = useTranslation("room");
  const [wanted, setWanted] = useState(() => !watched && matchMedia("(pointer: coarse)").matches);
  const gains = useSyncExternalStore(followGains, () => matchMedia(GAINS).matches);
  const offered = atEasel && gains;
  const folded = offered && wanted;

  const muted = useMutedSeats();
  const newest = useStore(
    useConnection().state,
    ({ chat }) => chat.findLast(({ seat }) => seat !== null && !muted.includes(seat))?.seq ?? 0,
  );
  const [seen, setSeen] = useState(newest);
  if (!folded && seen !== newest) setSeen(newest);

  const button = offered && (
    <IconButton
      icon={MessageCircle}
      label={t("chat.title")}
      className={styles.fold}
      aria-expanded={!folded}
      data-unread={newest > seen}
      onClick={() => setWanted(!wanted)}
    />
  );
  return { folded, button };
}
