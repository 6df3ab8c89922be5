import { SmilePlus } from "lucide-react";
import { type MouseEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { IconButton } from "../../ui/Button";
import { useConnection } from "../context";
import { Badge, type Reaction, REACTIONS } from "./Badge";
import styles from "./reactions.module.css";

/** Eager tapping must not use up the rate that a guess needs. */
const GAP_MS = 400;

/** The focus stays in the chat box, and so a phone's keyboard stays up. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

export function ReactionPicker() {
  const { t } = useTranslation("room");
  const connection = useConnection();
  const [open, setOpen] = useState(false);
  const lastSent = useRef(-Infinity);

  function react(reaction: Reaction, now: number) {
    if (now - lastSent.current < GAP_MS) return;
    lastSent.current = now;
    connection.signal({ type: "react", reaction });
  }

  return (
    <div onMouseDown={keepFocus} onKeyDown={(event) => event.key === "Escape" && setOpen(false)}>
      <IconButton
        icon={SmilePlus}
        label={t("react.open")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <div role="group" aria-label={t("react.open")} className={styles.picker}>
          {REACTIONS.map((reaction) => (
            <button
              key={reaction}
              type="button"
              data-repeats
              aria-label={t(`react.${reaction}`)}
              title={t(`react.${reaction}`)}
              onClick={(event) => react(reaction, event.timeStamp)}
            >
              <Badge reaction={reaction} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
