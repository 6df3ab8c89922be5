import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Seat } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { playSound } from "../../ui/device/sound";
import { Missed } from "../absence/Missed";
import { useMutedSeats } from "../chat/muting";
import { useRoom } from "../context";
import { DoorBanners } from "../door/DoorBanners";
import { voteOn } from "../people/votes";
import styles from "./Banners.module.css";
import { Offline } from "./Offline";

function ClaimBanner({ seat, claim }: { seat: Seat; claim: number }) {
  const { t } = useTranslation("room");
  const { send } = useRoom();
  useEffect(() => playSound("pop"), []);
  return (
    <div role="alert" className={styles.claim}>
      <Avatar seat={seat.id} />
      <p>{t("claim.asks", { name: seat.name })}</p>
      <Button size="small" tone="good" onClick={() => send({ type: "admit", claim, allow: true })}>
        {t("claim.allow")}
      </Button>
      <Button size="small" onClick={() => send({ type: "admit", claim, allow: false })}>
        {t("claim.deny")}
      </Button>
    </div>
  );
}

/** Asks about one vote at a time, and about each seat once. Someone you have muted cannot put it to you. */
function VoteBanner() {
  const { t } = useTranslation("room");
  const { room, you, send } = useRoom();
  const muted = useMutedSeats();
  const [answered, setAnswered] = useState<number[]>([]);
  const target = room.seats.find(
    ({ id, voted_out_by: voters }) =>
      ![you.seat, ...answered].includes(id) &&
      !voters.includes(you.seat) &&
      voters.some((voter) => !muted.includes(voter)),
  );
  if (!target || you.role !== "player") return null;

  const { votes, needed } = voteOn(target, room);
  function answer(seat: number, vote: boolean) {
    setAnswered([...answered, seat]);
    if (vote) void send({ type: "vote_out", seat, vote });
  }
  return (
    <div role="alert" className={styles.claim}>
      <Avatar seat={target.id} mood="sad" />
      <p>{t("vote.ask", { name: target.name, votes, needed })}</p>
      <Button size="small" tone="danger" onClick={() => answer(target.id, true)}>
        {t("vote.yes")}
      </Button>
      <Button size="small" onClick={() => answer(target.id, false)}>
        {t("claim.deny")}
      </Button>
    </div>
  );
}

/** Floats over any screen of a room, and so moves nothing. */
export function Banners() {
  const { room, you } = useRoom();
  return (
    <div className={styles.banners} data-banners>
      <Offline />
      <Missed />
      <VoteBanner />
      <DoorBanners />
      {you.host &&
        room.seats.map(
          (seat) => seat.claim !== null && <ClaimBanner key={seat.claim} seat={seat} claim={seat.claim} />,
        )}
    </div>
  );
}
