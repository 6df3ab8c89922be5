import { BookOpen, DoorOpen, Menu, Settings2, Trophy, Users } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Fold, Row } from "../../ui/Layout";
import { PreferenceFields } from "../../ui/PreferenceFields";
import { useRoom } from "../context";
import { MoveDevice } from "../door/MoveDevice";
import { HostControls } from "../frame/HostControls";
import { HowToPlay } from "../frame/Rules";
import { BeforeItGoes } from "../keeping/BeforeItGoes";
import { NextTime } from "../keeping/NextTime";
import { Invite } from "../lobby/Invite";
import { RoomOptions } from "../options/RoomOptions";
import { ScreenOptions } from "../options/ScreenOptions";
import { People } from "../people/People";
import { Queue } from "../people/Queue";
import { Evening } from "../results/Evening";
import { Report } from "./Report";

/** What the lobby has on its page or under its settings, for when a game has taken its place. */
function LobbyFolds() {
  const { t } = useTranslation("room");
  const { room } = useRoom();
  return (
    <>
      <Fold title={t("people.title")} icon={Users}>
        <People />
      </Fold>
      {room.history.length > 0 && (
        <Fold title={t("evening.title")} icon={Trophy}>
          <Evening />
        </Fold>
      )}
      <ScreenOptions />
      <RoomOptions />
      <NextTime />
    </>
  );
}

function MenuDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation("room");
  const { game, you, send } = useRoom();
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <Invite />
      {game && <Queue />}
      {you.host && game && game.phase !== "finished" && (
        <Row centred>
          <HostControls onUsed={onClose} />
        </Row>
      )}
      <div>
        {game && (
          <Fold title={t("menu.rules")} icon={BookOpen}>
            <HowToPlay kind={game.kind} />
          </Fold>
        )}
        {game && <LobbyFolds />}
        <MoveDevice />
        <Fold title={t("ui:preferences")} icon={Settings2}>
          <PreferenceFields />
        </Fold>
        {!you.owner && <Report />}
      </div>
      <BeforeItGoes />
      <Button icon={DoorOpen} onClick={() => send({ type: "leave" })}>
        {t("menu.leave")}
      </Button>
    </Dialog>
  );
}

export function RoomMenu() {
  const { t } = useTranslation("room");
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Menu} label={t("menu.title")} onClick={() => setOpen(true)} />
      {open && <MenuDialog onClose={() => setOpen(false)} />}
    </>
  );
}
