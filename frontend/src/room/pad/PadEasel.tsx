import { type ReactNode, useCallback, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";

import { Easel } from "../../canvas/easel/Easel";
import { isFull } from "../../canvas/input/pen";
import type { InkSync } from "../../net/inkSync";
import { Button } from "../../ui/Button";
import { useRoom } from "../context";
import styles from "./Pad.module.css";

interface Props {
  ink: InkSync;
  maxBytes: number;
  /** Everyone else's doodles. */
  children: ReactNode;
}

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** There is no fill: it would not stop at other people's lines. */
export function PadEasel({ ink, maxBytes, children }: Props) {
  const { t } = useTranslation("pad");
  const { send } = useRoom();
  const { sheet, ready, open } = useStore(ink.state);
  const watch = useCallback((changed: () => void) => sheet.subscribe(changed), [sheet]);
  const full = useSyncExternalStore(watch, () => isFull(sheet.bytes, maxBytes));
  return (
    <>
      <div ref={bringIntoView} className={styles.easel}>
        <Easel
          sheet={sheet}
          label={t("title")}
          drawing={ready && open}
          maxBytes={maxBytes}
          fills={false}
          overlay={children}
        />
      </div>
      {full && <Button onClick={() => send({ type: "doodle" })}>{t("afresh")}</Button>}
    </>
  );
}
