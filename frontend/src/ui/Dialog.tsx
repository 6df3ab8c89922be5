import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { Button, IconButton } from "./Button";
import styles from "./Dialog.module.css";
import { Row, Stack } from "./Layout";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const { t } = useTranslation("ui");
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-wide={wide}
      aria-labelledby={heading}
      onClose={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && dialog.current.close()}
    >
      <Stack className={styles.body}>
        <header>
          <h2 id={heading} dir="auto" translate="yes">
            {title}
          </h2>
          <IconButton icon={X} label={t("close")} onClick={() => dialog.current?.close()} />
        </header>
        {children}
      </Stack>
    </dialog>
  );
}

/** A button, and the dialog of the same name that it opens. */
export function DialogButton({
  title,
  children,
  ...button
}: ComponentProps<typeof Button> & { title: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

/** Buttons that fill each line they take, so that wrapping leaves no ragged edge. */
export function DialogActions({ children }: { children: ReactNode }) {
  return <Row className={styles.actions}>{children}</Row>;
}

interface ConfirmProps extends DialogProps {
  action: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps) {
  const { t } = useTranslation("ui");
  function confirm() {
    onConfirm();
    dialog.onClose();
  }
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <DialogActions>
        <Button tone="danger" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={dialog.onClose}>{t("cancel")}</Button>
      </DialogActions>
    </Dialog>
  );
}
