import { EyeOff, Lock } from "lucide-react";
import { useTranslation } from "react-i18next";

import { useRoom } from "../context";
import { InviteQr, LocalOnlyNote, RoomCode, useSharedAddress } from "../lobby/Invite";
import styles from "./JoinSign.module.css";

/** An address as one would read it out. */
export function spoken(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, "");
}

/** How to join, for the lobby. */
export function JoinSign() {
  const { t } = useTranslation("room");
  const { room } = useRoom();
  const home = useSharedAddress("");
  if (room.hide_code) {
    return (
      <div className={styles.sign}>
        <EyeOff className={styles.hidden} aria-hidden />
        <h1>{t("screen.hidden")}</h1>
        <p>{t("screen.askHost")}</p>
      </div>
    );
  }
  // Nobody new can join, so it invites nobody. The code is for a player who has to find their seat again.
  if (room.locked) {
    return (
      <div className={styles.sign}>
        <Lock className={styles.hidden} aria-hidden />
        <h1>{t("invite.locked")}</h1>
        <RoomCode code={room.code} />
      </div>
    );
  }
  return (
    <div className={styles.sign}>
      <h1>{t("invite.scan")}</h1>
      <div className={styles.qr}>
        <InviteQr />
      </div>
      <p>
        {t("screen.orType")} <strong>{spoken(home)}</strong>
      </p>
      <RoomCode code={room.code} />
      <LocalOnlyNote />
    </div>
  );
}

/** The same, in a corner, for latecomers. */
export function JoinCorner() {
  const { room } = useRoom();
  if (room.hide_code || room.locked) return null;
  return (
    <div className={styles.corner}>
      <RoomCode code={room.code} />
      <InviteQr />
    </div>
  );
}
