import { Eye } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { Awaited, Game } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { useAnnouncement } from "../../ui/messages";
import { useRoom, useSecondsUntil } from "../context";
import styles from "./absence.module.css";

function Waiting({ game, awaited }: { game: Game; awaited: Awaited[] }) {
  const { t } = useTranslation("absence");
  const { you, send, nameOf } = useRoom();
  const last = Math.max(...awaited.map(({ until }) => until));
  const seconds = useSecondsUntil(Math.min(last, game.deadline ?? last));
  const text = t("awaited", { names: awaited.map(({ seat }) => nameOf(seat)) });
  useAnnouncement(text);
  return (
    <div className={styles.standby} data-standby>
      <Avatar seat={awaited[0]!.seat} mood="asleep" size="1.6em" />
      <p>{text}</p>
      <b aria-hidden>{seconds}</b>
      {you.host && (
        <Button size="small" onClick={() => send({ type: "stop_waiting", step: game.step })}>
          {t("stopWaiting")}
        </Button>
      )}
    </div>
  );
}

function Watching() {
  const { t } = useTranslation("absence");
  useAnnouncement(t("watching"));
  return (
    <div className={styles.standby} data-standby>
      <Eye size="1.3em" aria-hidden />
      <p>{t("watching")}</p>
    </div>
  );
}

/** Why there is nothing to do: someone is awaited, or this player came too late to be dealt in. */
export function Standby({ game }: { game: Game }) {
  const { you } = useRoom();
  if (game.awaited?.length) return <Waiting game={game} awaited={game.awaited} />;
  return you.role === "player" && !you.playing && <Watching />;
}
