import { Download, Eraser, FileUp, Trash2 } from "lucide-react";
import { type SyntheticEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { merged, readFile, writeFile } from "../../memory/file";
import { forgetEverything } from "../../memory/forget";
import { changeMemory, useMemory } from "../../memory/store";
import { explain } from "../../net/wording";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog, DialogActions } from "../../ui/Dialog";
import { Note, Problem } from "../../ui/Layout";
import { saveFile } from "../../ui/saveFile";
import styles from "./keeping.module.css";

interface Forgettable {
  name: string;
  forget: () => void;
}

export default function DeviceDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation("memory");
  const memory = useMemory();
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const [asking, setAsking] = useState<Forgettable | null>(null);

  const kept: Forgettable[] = [
    ...memory.places.flatMap(({ link }) =>
      link?.secret
        ? {
            name: t("device.link", { name: link.name }),
            forget: () =>
              changeMemory(({ places }) => ({ places: places.filter((own) => own.link?.key !== link.key) })),
          }
        : [],
    ),
    ...memory.setups.map(({ name }) => ({
      name,
      forget: () => changeMemory(({ setups }) => ({ setups: setups.filter((own) => own.name !== name) })),
    })),
  ];

  async function load({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    setProblem("");
    await readFile(file)
      .then((moved) => changeMemory((own) => merged(own, moved)))
      .catch((error) => setProblem(explain(error)));
  }

  return (
    <Dialog title={t("device.title")} onClose={onClose}>
      <p>{t("device.text")}</p>
      <ul className={styles.kept} aria-live="polite">
        {kept.map((each, index) => (
          <li key={index}>
            <bdi>{each.name}</bdi>
            <IconButton
              icon={Trash2}
              label={t("device.drop", { name: each.name })}
              onClick={() => setAsking(each)}
            />
          </li>
        ))}
      </ul>
      <DialogActions>
        <Button
          icon={Download}
          disabled={kept.length === 0}
          onClick={() => saveFile(writeFile(memory), t("device.fileName"), "json")}
        >
          {t("device.save")}
        </Button>
        <Button icon={FileUp} onClick={() => chooser.current?.click()}>
          {t("device.load")}
        </Button>
      </DialogActions>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={load} />
      <Problem>{problem}</Problem>
      {memory.places.some(({ link }) => link?.secret) && <Note>{t("device.private")}</Note>}
      <Button
        tone="danger"
        icon={Eraser}
        onClick={() => setAsking({ name: t("device.forgetAll"), forget: forgetEverything })}
      >
        {t("device.forgetAll")}
      </Button>
      {asking && (
        <Confirm
          title={asking.name}
          action={t("device.forget")}
          onConfirm={asking.forget}
          onClose={() => setAsking(null)}
        >
          {t("device.forgetText")}
        </Confirm>
      )}
    </Dialog>
  );
}
