import { Crown, MessageCircle, MessageCircleOff, Pencil, UserX, Vote } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { Command, Seat } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Layout";
import { verbatim } from "../../ui/translator/verbatim";
import { setMuted, useMutedSeats } from "../chat/muting";
import { useRoom } from "../context";
import { LookPicker } from "./LookPicker";
import { RenameForm } from "./RenameForm";
import { isRemovable, voteOn } from "./votes";

/** What you can do about one seat. */
export function SeatDialog({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const { t } = useTranslation("room");
  const { you, appointed, room, game, send } = useRoom();
  const muted = useMutedSeats().includes(seat.id);
  const other = seat.id !== you.seat;
  const [renaming, setRenaming] = useState(false);
  const [removing, setRemoving] = useState(false);
  const betweenGames = !game || game.phase === "finished";
  const mayRemove = seat.computer ? you.host : appointed;
  const vote = voteOn(seat, room);
  const voted = seat.voted_out_by.includes(you.seat);

  function act(command: Command) {
    onClose();
    void send(command);
  }
  const remove = () => act({ type: "remove", seat: seat.id });
  function toggleMute() {
    onClose();
    setMuted(room.code, seat.id, !muted);
  }

  if (removing) {
    return (
      <Confirm
        key="remove"
        title={verbatim(seat.name)}
        action={t("people.remove")}
        onConfirm={remove}
        onClose={onClose}
      >
        {t("people.removeText")} {t("people.removeHint")}
      </Confirm>
    );
  }
  if (renaming) {
    return (
      <Dialog title={verbatim(seat.name)} onClose={onClose}>
        <RenameForm seat={seat} onDone={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={verbatim(seat.name)} onClose={onClose}>
      {!other && betweenGames && <LookPicker seat={seat} />}
      {!other && (betweenGames || you.host) && <RenameForm seat={seat} onDone={onClose} />}
      {!other && seat.lent && <Note>{t("door:lent")}</Note>}
      {other && you.host && seat.id !== room.owner && (
        <Button icon={Pencil} onClick={() => setRenaming(true)}>
          {t("door:rename.other")}
        </Button>
      )}
      {(you.host || you.owner) && seat.id !== room.host && seat.connected && !seat.computer && (
        <Button icon={Crown} onClick={() => act({ type: "hand_over", seat: seat.id })}>
          {t("people.handOver")}
        </Button>
      )}
      {other && (
        <>
          <Button icon={muted ? MessageCircle : MessageCircleOff} onClick={toggleMute}>
            {t(muted ? "people.unmute" : "people.mute")}
          </Button>
          <Note>{t("people.muteHint")}</Note>
        </>
      )}
      {other && you.role === "player" && (vote.possible || voted) && (
        <>
          <Button icon={Vote} onClick={() => act({ type: "vote_out", seat: seat.id, vote: !voted })}>
            {t(voted ? "vote.takeBack" : "vote.cast")}
          </Button>
          <Note>{t("vote.count", { votes: vote.votes, needed: vote.needed })}</Note>
        </>
      )}
      {other && mayRemove && isRemovable(seat, room) && (
        <Button tone="danger" icon={UserX} onClick={seat.computer ? remove : () => setRemoving(true)}>
          {t("people.remove")}
        </Button>
      )}
    </Dialog>
  );
}
