import { Eye, Gamepad2, Play, SlidersHorizontal } from "lucide-react";
import { Suspense, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { WORD_LANGUAGES } from "virtual:languages";

import type { Seat } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import { Card, Fold, Note, Stack } from "../../ui/Layout";
import { Page } from "../../ui/Page";
import { playSound } from "../../ui/sound";
import { ChatCard } from "../chat/ChatCard";
import { Computers, FillSeats } from "../computers/Computers";
import { useRoom } from "../context";
import { AddPlayers } from "../device/AddPlayers";
import { Rules } from "../frame/Rules";
import { useScreens } from "../game/registry";
import { BeforeItGoes } from "../keeping/BeforeItGoes";
import { CarryTally, NextTime } from "../keeping/NextTime";
import { RoomMenu, RoomOptions } from "../menu/RoomMenu";
import { ScreenOptions } from "../options/ScreenOptions";
import { Pad } from "../pad/Pad";
import { People } from "../people/People";
import { Queue, usePlayersFull } from "../people/Queue";
import { Evening } from "../results/Evening";
import { Estimate } from "../start/Estimate";
import { useStart } from "../start/useStart";
import { OwnWords } from "../words/OwnWords";
import { GamePicker } from "./GamePicker";
import { Invite } from "./Invite";
import styles from "./Lobby.module.css";

function GameSettings() {
  const { t } = useTranslation("room");
  const { room, you, send } = useRoom();
  const { game, settings } = room.setup;
  const { Settings } = useScreens(game);
  return (
    <fieldset disabled={!you.host} aria-label={t("lobby.settings")}>
      <Stack>
        {!you.host && <Note>{t("lobby.hostSets")}</Note>}
        <SelectField
          label={t("lobby.language")}
          value={room.language}
          options={WORD_LANGUAGES}
          onChange={(language) => send({ type: "options", language })}
        />
        <Settings
          settings={settings}
          change={(changes) => send({ type: "setup", game, settings: changes })}
        />
      </Stack>
    </fieldset>
  );
}

function GameModes() {
  const { room, you, send } = useRoom();
  const { game, settings } = room.setup;
  const { Modes } = useScreens(game);
  return (
    Modes && (
      <fieldset disabled={!you.host}>
        <Modes settings={settings} change={(changes) => send({ type: "setup", game, settings: changes })} />
      </fieldset>
    )
  );
}

function StartButton({ players }: { players: Seat[] }) {
  const { t } = useTranslation("room");
  const { room, nameOf } = useRoom();
  const { start, question, mayStart } = useStart();
  const kind = room.setup.game;
  const missing =
    room.setup.min_players - players.filter((seat) => !seat.computer || room.setup.computers).length;
  let label = t("lobby.start", { game: t("name", { ns: kind }) });
  if (missing > 0) label = t("lobby.needMore", { count: missing });
  else if (!mayStart && room.host_starts) label = t("options:hostStarts", { name: nameOf(room.host) });
  else if (!mayStart) label = t("lobby.playersStart");
  const ready = missing <= 0 && mayStart;

  return (
    <div className={styles.start}>
      <Estimate />
      <Button
        tone={ready ? "primary" : "plain"}
        size="large"
        icon={ready ? Play : undefined}
        disabled={!ready}
        onClick={start}
      >
        {label}
      </Button>
      <FillSeats missing={missing} />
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
  const { room, you, appointed } = useRoom();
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
        <Card className={styles.game}>
          <GamePicker />
          <Suspense>
            <GameModes />
          </Suspense>
          <Rules kind={room.setup.game} />
          <div>
            <Fold title={t("lobby.settings")} icon={SlidersHorizontal}>
              <Suspense>
                <GameSettings />
              </Suspense>
            </Fold>
            <AddPlayers />
            {you.host && <Computers />}
            {appointed && <OwnWords />}
            <ScreenOptions />
            <RoomOptions />
            <NextTime />
          </div>
        </Card>
        {room.history.length > 0 && (
          <Card className={styles.evening}>
            <Stack>
              <h2>{t("evening.title")}</h2>
              <Evening />
              <BeforeItGoes />
            </Stack>
          </Card>
        )}
        <Pad className={styles.pad} />
        <ChatCard className={styles.chat} />
        <StartButton players={players} />
      </div>
    </Page>
  );
}
