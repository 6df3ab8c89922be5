import { Tv, X } from "lucide-react";
import { useTranslation } from "react-i18next";

import { address } from "../../net/http";
import { HIDDEN, useOnAir } from "../../net/screenSeat";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { SwitchField } from "../../ui/fields";
import { Fold, Note, Row } from "../../ui/Layout";
import { useRoom } from "../context";
import { useSharedAddress } from "../lobby/Invite";
import { spoken } from "../screen/JoinSign";

export function ScreenOptions() {
  const { t } = useTranslation("room");
  const { room, you, appointed, send } = useRoom();
  const path = `tv/${room.code}`;
  const link = useSharedAddress(path);
  function openScreen() {
    if (room.hide_code) useOnAir.setState({ code: room.code });
    open(address(room.hide_code ? `tv/${HIDDEN}` : path), "_blank", "noopener");
  }
  return (
    <Fold title={t("screen.title", { count: room.screens.length })} icon={Tv}>
      <Note>{t("screen.hint", { address: spoken(link) })}</Note>
      <Row>
        <Button size="small" icon={Tv} onClick={openScreen}>
          {t("screen.open")}
        </Button>
        <CopyButton size="small" text={link}>
          {t("screen.copy")}
        </CopyButton>
      </Row>
      {you.host && (
        <>
          {appointed && (
            <SwitchField
              label={t("screen.hide")}
              hint={t("screen.hideHint")}
              value={room.hide_code}
              onChange={(hide_code) => send({ type: "options", hide_code })}
            />
          )}
          {room.screens.map((seat, index) => (
            <Row key={seat}>
              <Button size="small" icon={X} onClick={() => send({ type: "remove", seat })}>
                {t("screen.remove", { number: index + 1 })}
              </Button>
            </Row>
          ))}
        </>
      )}
    </Fold>
  );
}
