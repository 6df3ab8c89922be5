import { type ReactNode, useEffect, useId, useRef } from "react";

import styles from "./Task.module.css";

interface TaskProps {
  title: ReactNode;
  /** The player has to act here, so the card comes into sight, and its first field takes a focus that is free. */
  urgent?: boolean;
  /** Teammates type in the same fields, so none is picked for them all. */
  shared?: boolean;
  children?: ReactNode;
}

/** The card that holds what is happening now. */
export function Task({ title, urgent = false, shared = false, children }: TaskProps) {
  const card = useRef<HTMLElement>(null);
  const heading = useId();
  useEffect(() => {
    if (!urgent || document.activeElement !== document.body) return;
    card.current!.scrollIntoView({ block: "nearest" });
    // A phone's keyboard is never raised unasked.
    if (!shared && matchMedia("(pointer: fine)").matches) card.current!.querySelector("input")?.focus();
  }, [urgent, shared]);
  return (
    <section ref={card} className={styles.task} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {children}
    </section>
  );
}

export function Hint({ children }: { children: ReactNode }) {
  return <p className={styles.hint}>{children}</p>;
}

/** A rule that decides the game. */
export function Stressed({ children }: { children: ReactNode }) {
  return <p className={styles.stressed}>{children}</p>;
}
