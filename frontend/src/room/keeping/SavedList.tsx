import {
  DoorOpen,
  Download,
  Eraser,
  FileUp,
  type LucideIcon,
  Repeat,
  SlidersHorizontal,
  Trash2,
} from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { forgetEverything } from "../../memory/forget";
import { linkPath } from "../../memory/links";
import type { Setup } from "../../memory/setup";
import { changeMemory, type Place, useMemory } from "../../memory/store";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Note, Problem, Row } from "../../ui/Layout";
import { saveFile } from "../../ui/device/saveFile";
import { useAction } from "../../ui/useAction";
import styles from "./keeping.module.css";

interface Forgettable {
  name: string;
  forget: () => void;
}

function Caption(props: { icon: LucideIcon; name: string; children: ReactNode }) {
  return (
    <>
      <props.icon aria-hidden />
      <div>
        <strong>
          <bdi>{props.name}</bdi>
        </strong>
        <Note>{props.children}</Note>
      </div>
    </>
  );
}

function Way({ place: { link, code, host, at } }: { place: Place }) {
  const { t } = useTranslation("memory");
  return (
    <Link to={link ? `/${linkPath(link)}` : `/r/${code}`}>
      <Caption icon={link ? Repeat : DoorOpen} name={link ? link.name || t("link.title") : code!}>
        {host && (
          <>
            <bdi>{host}</bdi> ·{" "}
          </>
        )}
        {t("recent.when", { date: new Date(at) })}
      </Caption>
    </Link>
  );
}

/** A file takes the list to another device. */
function SaveToFile() {
  const { t } = useTranslation("memory");
  const { run, problem } = useAction(async () => {
    const { writeFile } = await import("../../memory/file");
    saveFile(writeFile(useMemory.getState()), t("device.fileName"), "json");
  });
  return (
    <>
      <Button tone="quiet" size="small" icon={Download} onClick={run}>
        {t("device.save")}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}

function LoadFromFile() {
  const { t } = useTranslation("memory");
  const chooser = useRef<HTMLInputElement>(null);
  const { run, problem } = useAction(async () => {
    const file = chooser.current!.files?.[0];
    chooser.current!.value = "";
    if (!file) return;
    const { merged, readFile } = await import("../../memory/file");
    const moved = await readFile(file);
    changeMemory((own) => merged(own, moved));
  });
  return (
    <>
      <Button tone="quiet" size="small" icon={FileUp} onClick={() => chooser.current?.click()}>
        {t("device.load")}
      </Button>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={run} />
      <Problem>{problem}</Problem>
    </>
  );
}

interface Props {
  /** The home page also has the rooms and links that this browser has merely been to, and loads or forgets the lot. */
  atHome?: boolean;
  onUse: (setup: Setup, name: string) => void;
}

/** All that this browser keeps: a link or a room leads there, and saved settings are put to use. */
export function SavedList({ atHome, onUse }: Props) {
  const { t } = useTranslation("memory");
  const { places, setups } = useMemory();
  const [asking, setAsking] = useState<Forgettable | null>(null);
  const own = places.filter(({ link }) => link?.secret);
  const shown = atHome ? places : own;

  const bin = (name: string, forget: () => void) => (
    <IconButton
      icon={Trash2}
      label={t("device.drop", { name })}
      onClick={() => setAsking({ name, forget })}
    />
  );
  const forgetLink = (key: string) =>
    changeMemory(({ places }) => ({ places: places.filter(({ link }) => link?.key !== key) }));
  const forgetSetup = (name: string) =>
    changeMemory(({ setups }) => ({ setups: setups.filter((saved) => saved.name !== name) }));

  return (
    <>
      {atHome && shown.length + setups.length === 0 && <Note>{t("device.text")}</Note>}
      <ul className={styles.saved} aria-live="polite">
        {shown.map(({ link, code }, index) => (
          <li key={link?.key ?? code}>
            <Way place={shown[index]!} />
            {link?.secret && bin(link.name, () => forgetLink(link.key))}
          </li>
        ))}
        {setups.map(({ name, setup }) => (
          <li key={`setup ${name}`}>
            <button type="button" aria-label={t("setup.use", { name })} onClick={() => onUse(setup, name)}>
              <Caption icon={SlidersHorizontal} name={name}>
                {t("setup.kind")}
              </Caption>
            </button>
            {bin(name, () => forgetSetup(name))}
          </li>
        ))}
      </ul>
      <Row>
        {own.length + setups.length > 0 && <SaveToFile />}
        {atHome && (
          <>
            <LoadFromFile />
            <Button
              tone="quiet"
              size="small"
              icon={Eraser}
              onClick={() => setAsking({ name: t("device.forgetAll"), forget: forgetEverything })}
            >
              {t("device.forgetAll")}
            </Button>
          </>
        )}
      </Row>
      {own.length > 0 && <Note>{t("device.private")}</Note>}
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
    </>
  );
}
