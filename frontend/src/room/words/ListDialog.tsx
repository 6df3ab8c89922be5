import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "../../ui/Button";
import { Confirm, Dialog, DialogActions } from "../../ui/Dialog";
import { TextArea } from "../../ui/fields";
import { Note, Problem } from "../../ui/Layout";
import { saveFile } from "../../ui/device/saveFile";

/** Tells Notepad and Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

interface Props {
  text: string;
  problem?: string;
  onChange: (text: string) => void;
  onSave: () => void;
  onRemove: () => void;
  onClose: () => void;
}

/** The room's list, in sight only while the host asks to see it: they may be playing. */
export function ListDialog({ text, problem, onChange, onSave, onRemove, onClose }: Props) {
  const { t } = useTranslation("words");
  const [removing, setRemoving] = useState(false);
  const download = () =>
    saveFile(new Blob([BYTE_ORDER_MARK, text], { type: "text/plain" }), t("list.title"), "txt");

  return (
    <Dialog title={t("list.title")} onClose={onClose}>
      <TextArea
        label={t("label")}
        rows={10}
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <Note>{t("othersHint")}</Note>
      <Problem>{problem}</Problem>
      <DialogActions>
        <Button tone="primary" onClick={onSave}>
          {t("list.save")}
        </Button>
        <Button icon={Download} onClick={download}>
          {t("list.download")}
        </Button>
        <Button icon={Trash2} onClick={() => setRemoving(true)}>
          {t("list.remove")}
        </Button>
      </DialogActions>
      {removing && (
        <Confirm
          title={t("list.remove")}
          action={t("list.reallyRemove")}
          onConfirm={onRemove}
          onClose={() => setRemoving(false)}
        >
          {t("list.removeWarning")}
        </Confirm>
      )}
    </Dialog>
  );
}
