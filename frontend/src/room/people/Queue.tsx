import { ArrowLeftRight, ListPlus, X } from "lucide-react";
import { useTranslation } from "react-i18next";

import { useAbout } from "../../net/queries";
import { Button } from "../../ui/Button";
import { Note, Row } from "../../ui/Layout";
import { useRoom } from "../context";

export function usePlayersFull(): boolean {
  const players = useRoom().room.seats.filter(({ role, gone }) => role === "player" && !gone);
  return players.length >= (useAbout()?.limits.max_players ?? Infinity);
}

/** A spectator's way to a player's seat, and the host's way to give the queue its turn. */
export function Queue({ inLobby = false }: { inLobby?: boolean }) {
  const { t } = useTranslation("room", { keyPrefix: "queue" });
  const { room, game, you, send } = useRoom();
  const { queue = [] } = room;
  const place = queue.indexOf(you.seat) + 1;
  const full = usePlayersFull();
  // In the lobby, a free seat is simply taken.
  const mayJoin = you.role === "spectator" && !place && (full || !inLobby) && you.seat !== room.referee;
  const others = queue.filter((seat) => seat !== you.seat);
  const maySwap = you.host && others.length > 0 && (!game || game.phase === "finished");
  if (!mayJoin && !place && !maySwap) return null;

  return (
    <Row centred>
      {mayJoin && (
        <Button size="small" icon={ListPlus} onClick={() => send({ type: "queue", queued: true })}>
          {t("join")}
        </Button>
      )}
      {place > 0 && (
        <>
          <Note role="status">{t("place", { number: place })}</Note>
          <Button tone="quiet" size="small" icon={X} onClick={() => send({ type: "queue", queued: false })}>
            {t("leave")}
          </Button>
        </>
      )}
      {maySwap && (
        <Button size="small" icon={ArrowLeftRight} onClick={() => send({ type: "swap", seats: others })}>
          {t("swap", { number: others.length })}
        </Button>
      )}
    </Row>
  );
}
