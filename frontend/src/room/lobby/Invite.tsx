import { Lock, QrCode } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import { type ComponentProps, useState } from "react";
import { useTranslation } from "react-i18next";

import { address, isLocal } from "../../net/http";
import { useAbout } from "../../net/queries";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Note, Row } from "../../ui/Layout";
import { ShareButton } from "../../ui/ShareButton";
import { useRoom } from "../context";
import styles from "./Invite.module.css";

/** An address for other people. The host's own may be `localhost`, which is no use to them. */
export function useSharedAddress(path: string): string {
  const base = useAbout()?.public_url;
  return address(path, base?.replace(/\/?$/, "/"));
}

function useInviteLink(): string {
  return useSharedAddress(`r/${useRoom().room.code}`);
}

export function InviteButton({ children, ...button }: ComponentProps<typeof Button>) {
  const { t } = useTranslation("room");
  return (
    <ShareButton {...button} url={useInviteLink()} shareLabel={children ? undefined : t("invite.share")}>
      {children ?? t("invite.copy")}
    </ShareButton>
  );
}

export function RoomCode({ code }: { code: string }) {
  return (
    <span className={styles.code} dir="ltr" translate="no">
      {[...code].map((letter, index) => (
        <span key={index}>{letter}</span>
      ))}
    </span>
  );
}

export function InviteQr() {
  const { t } = useTranslation("room");
  return <QRCodeSVG value={useInviteLink()} marginSize={3} title={t("invite.scan")} className={styles.qr} />;
}

/** Whoever reads this is at the computer that serves the room. */
export function LocalOnlyNote() {
  const { t } = useTranslation("room");
  const isKnown = useAbout() !== undefined;
  const link = useInviteLink();
  if (!isKnown || !isLocal(link)) return null;
  const commands = { lan: "“make\u00a0run\u00a0LAN=1”", share: "“make\u00a0run\u00a0SHARE=1”" };
  return <Note className={styles.local}>{t("invite.local", commands)}</Note>;
}

export function Invite() {
  const { t } = useTranslation("room");
  const { room } = useRoom();
  const link = useInviteLink();
  const [enlarged, setEnlarged] = useState(false);
  return (
    <div className={styles.invite}>
      <div className={styles.ways}>
        <Row centred className={styles.first}>
          <RoomCode code={room.code} />
          <Row centred className={styles.buttons}>
            <InviteButton size="small" />
            <IconButton
              className={styles.enlarge}
              tone="plain"
              size="small"
              icon={QrCode}
              label={t("invite.showQr")}
              onClick={() => setEnlarged(true)}
            />
          </Row>
        </Row>
        <Note className={styles.link}>
          {room.locked && <Lock size="1em" role="img" aria-label={t("invite.locked")} />}
          <span>{link}</span>
        </Note>
        <LocalOnlyNote />
      </div>
      <button
        type="button"
        className={styles.preview}
        aria-label={t("invite.showQr")}
        onClick={() => setEnlarged(true)}
      >
        <InviteQr />
      </button>
      {enlarged && (
        <Dialog title={t("invite.scan")} onClose={() => setEnlarged(false)}>
          <InviteQr />
        </Dialog>
      )}
    </div>
  );
}
