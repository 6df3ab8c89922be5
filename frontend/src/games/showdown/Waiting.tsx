import { useTranslation } from "react-i18next";

import type { ShowdownView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Studio } from "../../room/work/Studio";
import { Avatar } from "../../ui/Avatar";
import styles from "./Stage.module.css";

/** Judges who are still at it bob about, and leave one by one. In a review, that is the host. */
export function Waiting({ game: { phase, working, waiting, ready } }: { game: ShowdownView }) {
  const { t } = useTranslation("showdown");
  const { host } = useRoom().room;
  const seats = phase === "review" ? [host] : working;
  const count = t("ready", { done: ready, all: ready + waiting });
  return (
    <div className={styles.waiting}>
      {phase === "prompting" || phase === "drawing" ? (
        <Studio />
      ) : (
        <div
          className={styles.judges}
          data-count={seats.length > 14 ? "crowd" : seats.length > 3 ? "many" : "few"}
        >
          {seats.map((seat) => (
            <Avatar key={seat} seat={seat} />
          ))}
        </div>
      )}
      {ready + waiting > 1 && (
        <>
          <progress value={ready} max={ready + waiting} aria-label={count} />
          <h2>{count}</h2>
        </>
      )}
    </div>
  );
}
