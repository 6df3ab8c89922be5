import { BookOpen, DoorOpen, Menu, Settings2, ShieldCheck, Trash2, Trophy, Users } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { api } from "../../net/http";
import { explain } from "../../net/wording";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { SwitchField } from "../../ui/fields";
import { Fold, Note, Row } from "../../ui/Layout";
import { toast } from "../../ui/messages";
import { PreferenceFields } from "../../ui/PreferenceFields";
import { useRoom } from "../context";
import { MoveDevice } from "../door/MoveDevice";
import { HostControls } from "../frame/HostControls";
import { HowToPlay } from "../frame/Rules";
import { BeforeItGoes } from "../keeping/BeforeItGoes";
import { NextTime } from "../keeping/NextTime";
import { Invite } from "../lobby/Invite";
import { Listing } from "../options/Listing";
import { OrderOptions } from "../options/OrderOptions";
import { ScreenOptions } from "../options/ScreenOptions";
import { People } from "../people/People";
import { Queue } from "../people/Queue";
import { Evening } from "../results/Evening";
import { Report } from "./Report";

function DeleteRoom() {
  const { t } = useTranslation("room");
  const { code, token } = useRoom().connection;
  const [asking, setAsking] = useState(false);
  return (
    <Row>
      <Button size="small" icon={Trash2} onClick={() => setAsking(true)}>
        {t("options.delete")}
      </Button>
      {asking && (
        <Confirm
          title={t("options.deleteTitle")}
          action={t("options.delete")}
          onConfirm={() => api.deleteRoom(code, token).catch((error) => toast(explain(error)))}
          onClose={() => setAsking(false)}
        >
          {t("options.deleteText")}
        </Confirm>
      )}
    </Row>
  );
}

/** For the host and the owner; nothing for anyone else. */
export function RoomOptions() {
  const { t } = useTranslation("room");
  const { room, you, appointed, send } = useRoom();
  if (!you.host && !you.owner) return null;
  return (
    <Fold title={t("options.title")} icon={ShieldCheck}>
      {appointed && <OrderOptions />}
      {you.host && (
        <SwitchField
          label={t("options.locked")}
          hint={t("options.lockedHint")}
          value={room.locked}
          onChange={(locked) => send({ type: "options", locked })}
        />
      )}
      {you.stands_in && <Note>{t("door:standsIn")}</Note>}
      {appointed && (
        <>
          <SwitchField
            label={t("options.autoAdmit")}
            hint={t("options.autoAdmitHint")}
            value={room.auto_admit}
            onChange={(auto_admit) => send({ type: "options", auto_admit })}
          />
          <SwitchField
            label={t("pad:title")}
            hint={t("pad:hint")}
            value={!!room.pad}
            onChange={(pad) => send({ type: "options", pad })}
          />
          <Listing />
        </>
      )}
      {you.owner && <DeleteRoom />}
    </Fold>
  );
}

function MenuDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation("room");
  const { room, game, you, send } = useRoom();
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
