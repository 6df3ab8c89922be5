import { ShieldCheck, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { api } from "../../net/http";
import { explain } from "../../net/wording";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { SwitchField } from "../../ui/fields";
import { Fold, Note, Row } from "../../ui/Layout";
import { toast } from "../../ui/messages";
import { useRoom } from "../context";
import { Listing } from "./Listing";
import { OrderOptions } from "./OrderOptions";
import { Presets } from "./Presets";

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
  const { room, game, you, appointed, send } = useRoom();
  if (!you.host && !you.owner) return null;
  return (
    <Fold title={t("options.title")} icon={ShieldCheck}>
      {appointed && game && <Presets />}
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
          <OrderOptions />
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
