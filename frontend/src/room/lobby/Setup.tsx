import { BookA, SlidersHorizontal } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { WORD_LANGUAGES } from "virtual:languages";

import { DialogButton } from "../../ui/Dialog";
import { SelectField } from "../../ui/fields";
import { Note, Row } from "../../ui/Layout";
import { Computers } from "../computers/Computers";
import { useRoom } from "../context";
import { AddPlayers } from "../device/AddPlayers";
import { useScreens } from "../game/registry";
import { NextTime } from "../keeping/NextTime";
import { RoomOptions } from "../options/RoomOptions";
import { ScreenOptions } from "../options/ScreenOptions";
import { OwnWords } from "../words/OwnWords";
import { useOwnWords } from "../words/useOwnWords";
import styles from "./Lobby.module.css";

function HostOnly({ children }: { children: ReactNode }) {
  return (
    <fieldset className={styles.fields} disabled={!useRoom().you.host}>
      {children}
    </fieldset>
  );
}

function Part({ name }: { name: "Basics" | "Words" | "Settings" }) {
  const { room, send } = useRoom();
  const { game, settings } = room.setup;
  const Fields = useScreens(game)[name];
  const change = (changes: Record<string, unknown>) => send({ type: "setup", game, settings: changes });
  return Fields && <Fields settings={settings} change={change} />;
}

/** The few settings of the chosen game that groups really change. */
export function Basics() {
  return (
    <HostOnly>
      <Suspense>
        <Part name="Basics" />
      </Suspense>
    </HostOnly>
  );
}

function WordsButton() {
  const { t } = useTranslation("room");
  const { room, you, appointed, send } = useRoom();
  // Held here, so that what was typed outlasts the dialog.
  const words = useOwnWords();
  return (
    <DialogButton size="small" icon={BookA} title={t("lobby.words")}>
      <HostOnly>
        {!you.host && <Note>{t("lobby.hostSets")}</Note>}
        <SelectField
          label={t("lobby.language")}
          value={room.language}
          options={WORD_LANGUAGES}
          onChange={(language) => send({ type: "options", language })}
        />
        <Suspense>
          <Part name="Words" />
        </Suspense>
      </HostOnly>
      {appointed && <OwnWords words={words} />}
    </DialogButton>
  );
}

/** Everything else that sets a room up is behind these. */
export function SetupButtons() {
  const { t } = useTranslation("room");
  const { you } = useRoom();
  return (
    <Row className={styles.more}>
      <WordsButton />
      <DialogButton size="small" icon={SlidersHorizontal} title={t("lobby.settings")}>
        <HostOnly>
          {!you.host && <Note>{t("lobby.hostSets")}</Note>}
          <Suspense>
            <Part name="Settings" />
          </Suspense>
        </HostOnly>
        {you.host && <Computers />}
        <div>
          <ScreenOptions />
          <RoomOptions />
          <NextTime />
        </div>
      </DialogButton>
      <AddPlayers />
    </Row>
  );
}
