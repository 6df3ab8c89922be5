import { Eye, Gamepad2, Play } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";

import type { Seat } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Card, Stack } from "../../ui/Layout";
import { Page } from "../../ui/Page";
import { playSound } from "../../ui/device/sound";
import { ChatCard } from "../chat/ChatCard";
import { FillSeats } from "../computers/Computers";
import { useRoom } from "../context";
import { Rules } from "../frame/Rules";
import { CarryTally } from "../keeping/NextTime";
import { RoomMenu } from "../menu/RoomMenu";
import { Presets } from "../options/Presets";
import { Pad } from "../pad/Pad";
import { People } from "../people/People";
import { Queue, usePlayersFull } from "../people/Queue";
import { Evening } from "../results/Evening";
import { Estimate } from "../start/Estimate";
import { useStart } from "../start/useStart";
import { GamePicker } from "./GamePicker";
import { Invite, InviteButton } from "./Invite";
import styles from "./Lobby.module.css";
import { Basics, SetupButtons } from "./Setup";

function StartButton({ players }: { players: Seat[] }) {
  const { t } = useTranslation("room");
  const { room, nameOf } = useRoom();
  const { start, question, mayStart } = useStart();
  const kind = room.setup.game;
  const missing =
    room.setup.min_players - players.filter((seat) => !seat.computer || room.setup.computers).length;
  let label = t("lobby.start", { game: t("name", { ns: kind }) });
  if (!mayStart && room.host_starts) label = t("options:hostStarts", { name: nameOf(room.host) });
  else if (!mayStart) label = t("lobby.playersStart");

  return (
    <div className={styles.start}>
      {missing > 0 ? (
        <>
          <InviteButton tone="primary">{t("lobby.needMore", { count: missing })}</InviteButton>
          <FillSeats missing={missing} />
        </>
      ) : (
        <>
          <Estimate />
          <Button
            tone={mayStart ? "primary" : "plain"}
            size="large"
            icon={mayStart ? Play : undefined}
            disabled={!mayStart}
            onClick={start}
          >
            {label}
          </Button>
        </>
      )}
      {question}
    </div>
  );
}

function RoleSwitch() {
  const { t } = useTranslation("room");
  const { you, send } = useRoom();
  const role = you.role === "player" ? "spectator" : "player";
  if (usePlayersFull() && role === "player") return null;
  return (
    <Button
      tone="quiet"
      size="small"
      icon={role === "player" ? Gamepad2 : Eye}
      onClick={() => send({ type: "role", role })}
    >
      {t(`lobby.become.${role}`)}
    </Button>
  );
}

function useArrivalSound(players: number): void {
  const before = useRef(players);
  useEffect(() => {
    if (players > before.current) playSound("pop");
    before.current = players;
  }, [players]);
}

export function Lobby() {
  const { t } = useTranslation("room");
  const { room, appointed } = useRoom();
  const players = room.seats.filter((seat) => seat.role === "player" && seat.connected);
  useArrivalSound(players.length);

  return (
    <Page menu={<RoomMenu />}>
      <h1 className="visually-hidden">{t("lobby.title", { code: room.code })}</h1>
      <div className={styles.lobby}>
        <Card className={styles.people}>
          <Stack>
            <Invite />
            <header>
              <h2>{t("people.count", { count: players.length })}</h2>
              <RoleSwitch />
            </header>
            <People />
            <Queue inLobby />
            <CarryTally />
          </Stack>
        </Card>
        <Pad className={styles.pad} />
        <Card className={styles.game}>
          <GamePicker />
          <Rules kind={room.setup.game} />
          <Stack className={styles.setup}>
            <Basics /> {appointed && <Presets />}
            <SetupButtons />
          </Stack>
        </Card>
        <ChatCard className={styles.chat} />
        {room.history.length > 0 && (
          <Card className={styles.evening}>
            <Stack>
              <h2>{t("evening.title")}</h2>
              <Evening />
            </Stack>
          </Card>
        )}
        <StartButton players={players} />
      </div>
    </Page>
  );
}
