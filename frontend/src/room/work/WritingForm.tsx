import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";

import { holdComposingEnter } from "../../ui/fields";
import { Problem } from "../../ui/Layout";
import { useAction } from "../../ui/useAction";
import { useRoom } from "../context";
import { useDraft } from "../useDraft";
import { HandIn } from "./HandIn";
import styles from "./WritingForm.module.css";

const LONGEST = 120;

/** The text that this seat is writing in this step, saved as it goes. */
export function useWriting({ step, text }: { step: number; text?: string | null }) {
  const { tryMove } = useRoom();
  return useDraft(`sentence ${step}`, text ?? "", (text) => tryMove({ move: "write", text }));
}

interface Props {
  draft: ReturnType<typeof useWriting>;
  done: boolean;
  label: string;
  tip: string;
  /** What follows from handing in nothing. */
  ifEmpty: string;
  /** The box and its button share one line. */
  compact?: boolean;
  /** Buttons beside Done. */
  tools?: ReactNode;
  children?: ReactNode;
}

export function WritingForm({ draft, done, label, tip, ifEmpty, compact, tools, children }: Props) {
  const { tryMove } = useRoom();
  const isEmpty = () => draft.value.trim() === "";
  const handIn = useAction(async () => {
    await tryMove({ move: "write", text: draft.value });
    await tryMove({ move: "done" });
  });

  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!done && document.activeElement === document.body) box.current!.focus();
  }, [done]);

  function onKeyDown(event: KeyboardEvent) {
    holdComposingEnter(event);
    if (event.key !== "Enter" || event.defaultPrevented) return;
    event.preventDefault();
    if (!isEmpty() && !done) void handIn.run();
  }

  return (
    <div className={styles.form} data-compact={compact}>
      <textarea
        ref={box}
        dir="auto"
        rows={2}
        maxLength={LONGEST}
        enterKeyHint="done"
        aria-label={label}
        placeholder={tip}
        readOnly={done}
        value={draft.value}
        onChange={(event) => draft.set(event.target.value.replaceAll("\n", " "))}
        onKeyDown={onKeyDown}
      />
      <div className={styles.buttons}>
        {tools}
        <small>{draft.value.length > LONGEST - 30 && `${draft.value.length} / ${LONGEST}`}</small>
        <HandIn done={done} isEmpty={isEmpty} ifEmpty={ifEmpty} onHandIn={() => handIn.run()} />
      </div>
      {children}
      <Problem>{draft.problem ?? handIn.problem}</Problem>
    </div>
  );
}
