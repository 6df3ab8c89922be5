import type { ReactNode } from "react";

import styles from "./Emblem.module.css";

/** The picture over a game's opening title: ink lines, in 400 x 200. */
export function Emblem({ children }: { children: ReactNode }) {
  return (
    <svg viewBox="0 0 400 200" className={styles.emblem} aria-hidden>
      {children}
    </svg>
  );
}

interface EntranceProps {
  /** A path that is to `draw` itself needs `pathLength="1"`. */
  how: "draw" | "pop" | "drop" | "unfold";
  /** In seconds from the start of the title. */
  at: number;
  children: ReactNode;
}

/** A part of an emblem, and how it comes on. With reduced motion it is simply there. */
export function Entrance({ how, at, children }: EntranceProps) {
  return (
    <g className={styles[how]} style={{ animationDelay: `${at}s` }}>
      {children}
    </g>
  );
}
