import clsx from "clsx";
import { ChevronDown, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode, SyntheticEvent } from "react";

import styles from "./Layout.module.css";

export function Card({ className, ...section }: ComponentProps<"section">) {
  return <section {...section} className={clsx(styles.card, className)} />;
}

/** Children one under another, evenly spaced. */
export function Stack({ className, ...div }: ComponentProps<"div">) {
  return <div {...div} className={clsx(styles.stack, className)} />;
}

/** Children side by side, wrapping when they must. */
export function Row({ className, centred, ...div }: ComponentProps<"div"> & { centred?: boolean }) {
  return <div {...div} className={clsx(styles.row, centred && styles.centred, className)} />;
}

export function Note({ className, ...paragraph }: ComponentProps<"p">) {
  return <p {...paragraph} className={clsx(styles.note, className)} />;
}

/** Why something was refused. Shows nothing when there is nothing to say. */
export function Problem({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <p role="alert" className={styles.problem}>
      {children}
    </p>
  );
}

/** What a press opens is brought into view. */
export function Fold(props: { title: string; icon: LucideIcon; open?: boolean; children: ReactNode }) {
  function reveal({ currentTarget: { parentElement } }: SyntheticEvent) {
    requestAnimationFrame(() => parentElement!.scrollIntoView({ block: "nearest" }));
  }
  return (
    <details className={styles.fold} open={props.open}>
      <summary onClick={reveal}>
        <props.icon size="1.2em" aria-hidden />
        <span>{props.title}</span>
        <ChevronDown size="1.2em" className={styles.chevron} aria-hidden />
      </summary>
      <Stack className={styles.folded}>{props.children}</Stack>
    </details>
  );
}

/** Three bouncing dots: someone is typing, or we are waiting. */
export function Dots() {
  return (
    <span className={styles.dots} aria-hidden>
      <i />
      <i />
      <i />
    </span>
  );
}
