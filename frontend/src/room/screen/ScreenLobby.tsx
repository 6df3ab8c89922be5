import { Trophy } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Avatar } from "../../ui/Avatar";
import { Card, Dots, Note } from "../../ui/Layout";
import { useRoom } from "../context";
import { Rules } from "../frame/Rules";
import { GameBadge } from "../game/GameBadge";
import { Tagline } from "../game/Tagline";
import { PadScreen } from "../pad/PadScreen";
import { Estimate } from "../start/Estimate";
import { JoinSign } from "./JoinSign";
import styles from "./Screen.module.css";
import { ScreenPage } from "./ScreenPage";
import { useTurningPages } from "./useTurningPages";

const ROOMY_UP_TO = 15;

function Crowd() {
  const { t } = useTranslation("room");
  const { room, nameOf } = useRoom();
  const pane = useTurningPages<HTMLUListElement>();
  const here = room.seats.filter((seat) => seat.connected);
  const players = here.filter((seat) => seat.role === "player").sort((a, b) => b.wins - a.wins);
  const besidePad = !!room.doodles?.length;
  const watching = here.length - players.length;
  return (
    <Card className={styles.crowd}>
      <header>
        <h2>{t("people.count", { count: players.length })}</h2>
        {watching > 0 && <Note>{t("people.watching", { count: watching })}</Note>}
        <Note>
          {room.host_starts ? t("options:hostStarts", { name: nameOf(room.host) }) : t("lobby.playersStart")}{" "}
          {!besidePad && <Dots />}
        </Note>
      </header>
      <ul
        ref={pane}
        tabIndex={0}
        aria-label={t("people.players")}
        data-packed={players.length > ROOMY_UP_TO || besidePad}
      >
        {players.map((seat) => (
          <li key={seat.id}>
            <Avatar seat={seat.id} mood={seat.wins ? "happy" : "calm"} />
            <bdi>{seat.name}</bdi>
            {seat.wins > 0 && (
              <small role="img" aria-label={t("people.wins", { count: seat.wins })}>
                <Trophy size="1em" /> {seat.wins}
              </small>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ScreenLobby() {
  const { t } = useTranslation("room");
  const { game: kind, settings } = useRoom().room.setup;
  return (
    <ScreenPage>
      <Card>
        <JoinSign />
      </Card>
      <div className={styles.beside}>
        <Card className={styles.next}>
          <header>
            <GameBadge kind={kind} />
            <div>
              <h2>{t("name", { ns: kind })}</h2>
              <Note>
                <Tagline kind={kind} settings={settings} />
              </Note>
            </div>
            <Estimate />
          </header>
          <Rules kind={kind} />
        </Card>
        <div className={styles.waiting}>
          <Crowd />
          <PadScreen />
        </div>
      </div>
    </ScreenPage>
  );
}
