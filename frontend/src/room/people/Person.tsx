import { Bot, Crown, Eye, MessageCircleOff, Pencil, Trophy, Vote } from "lucide-react";
import { memo, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Seat } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { useMutedSeats } from "../chat/muting";
import { useRoom } from "../context";
import styles from "./People.module.css";
import { SeatDialog } from "./SeatDialog";
import { voteOn } from "./votes";

interface Props {
  seat: Seat;
  own: boolean;
  host: boolean;
  referee: boolean;
  manageable: boolean;
}

function Votes({ seat }: { seat: Seat }) {
  const { t } = useTranslation("room");
  const { votes, needed } = voteOn(seat, useRoom().room);
  return (
    <span role="img" aria-label={t("vote.count", { votes, needed })}>
      <Vote /> {votes}/{needed}
    </span>
  );
}

export const Person = memo(function Person({ seat, own, host, referee, manageable }: Props) {
  const { t } = useTranslation("room");
  const [open, setOpen] = useState(false);
  const muted = useMutedSeats().includes(seat.id);
  return (
    <li className={styles.person}>
      <Avatar seat={seat.id} mood={seat.connected ? "calm" : "asleep"} />
      <span className={styles.who}>
        <button
          type="button"
          disabled={!manageable}
          aria-haspopup="dialog"
          aria-label={t("people.manage", { name: seat.name })}
          onClick={() => setOpen(true)}
        >
          <bdi>{seat.name}</bdi>
        </button>
        <small>
          {own && <span>{t("people.you")}</span>}
          {host && (
            <span>
              <Crown aria-hidden /> {t("people.host")}
            </span>
          )}
          {seat.computer && (
            <span>
              <Bot aria-hidden /> {t("computers:mark")}
            </span>
          )}
          {seat.role === "spectator" && (
            <span>
              <Eye aria-hidden /> {t(referee ? "options:referee" : "people.spectator")}
            </span>
          )}
          {seat.wins > 0 && (
            <span>
              <Trophy aria-hidden /> {t("people.wins", { count: seat.wins })}
            </span>
          )}
          {muted && (
            <span>
              <MessageCircleOff aria-hidden /> {t("people.muted")}
            </span>
          )}
          {seat.voted_out_by.length > 0 && <Votes seat={seat} />}
          {!seat.connected && <span>{t("people.away")}</span>}
        </small>
      </span>
      {own && manageable && <Pencil size="1em" aria-hidden />}
      {open && <SeatDialog seat={seat} onClose={() => setOpen(false)} />}
    </li>
  );
});
