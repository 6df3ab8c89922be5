import clsx from "clsx";
import type { ComponentProps, CSSProperties } from "react";
import { useTranslation } from "react-i18next";

import styles from "./Toolbar.module.css";

type Props = ComponentProps<"button"> & { name: string; shortcut?: string };

export function ToolButton({ name, shortcut, className, ...rest }: Props) {
  const { t } = useTranslation("canvas");
  return (
    <button
      type="button"
      className={clsx(styles.button, className)}
      title={shortcut ? t("keyHint", { name, key: shortcut.replace("Control", "Ctrl") }) : name}
      aria-label={name}
      aria-keyshortcuts={shortcut}
      {...rest}
    />
  );
}

/** Stands for a size. It grows more slowly than the nib, so that the largest fits a button. */
export function Dot({ size }: { size: number }) {
  return (
    <span
      className={styles.dot}
      style={{ "--width": `${Math.round(2.3 * size ** 0.56)}px` } as CSSProperties}
    />
  );
}
