import { Suspense, useEffect, useLayoutEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useParams } from "react-router";
import { useStore } from "zustand";

import { RoomConnection } from "../../net/connection";
import { DEAD_TOKEN, type Ending } from "../../net/link";
import type { Ticket } from "../../net/protocol";
import { readCode } from "../../net/roomCode";
import { HIDDEN, useOnAir, useScreenSeat } from "../../net/screenSeat";
import { Button } from "../../ui/Button";
import { DeadEnd } from "../../ui/DeadEnd";
import { Loading } from "../../ui/Page";
import { usePageTitle } from "../../ui/device/title";
import { useWakeLock } from "../../ui/device/useWakeLock";
import { Banners } from "../banners/Banners";
import { ConnectionContext, useRoom } from "../context";
import { type Device, DeviceContext } from "../device/context";
import { Playing } from "../frame/Playing";
import { Connecting } from "../link/Connecting";
import { useTendedConnection } from "../link/useTendedConnection";
import { RoomLooks } from "../people/RoomLooks";
import { AfterShow } from "../results/Ending";
import { keepCodeHidden } from "./hiddenCode";
import { LastSeconds } from "./moments/LastSeconds";
import { NewLeader } from "./moments/NewLeader";
import { OpeningTitle } from "./moments/OpeningTitle";
import { Music } from "./music/Music";
import { ScreenLobby } from "./ScreenLobby";
import { ScreenResults } from "./ScreenResults";
import { TakingSeat } from "./TakingSeat";

function Show() {
  const { room, game } = useRoom();
  const navigate = useNavigate();
  const shownCode = room.hide_code ? HIDDEN : room.code;
  useEffect(() => void navigate(`/tv/${shownCode}`, { replace: true }), [navigate, shownCode]);
  usePageTitle(room.hide_code ? "" : room.code);
  useWakeLock(true);

  if (!game) return <ScreenLobby />;
  if (game.phase !== "finished") return <Playing game={game} />;
  return (
    <AfterShow game={game}>
      <ScreenResults game={game} />
    </AfterShow>
  );
}

function Ended({ ending, connection }: { ending: Ending; connection: RoomConnection }) {
  const { t } = useTranslation("room");
  const dead = DEAD_TOKEN.includes(ending);
  // Only the stored copy goes: this page stays to say why, and a reload asks for a new seat.
  useEffect(() => {
    if (dead) useScreenSeat.persist.clearStorage();
  }, [dead]);
  if (dead) return <DeadEnd reason={ending === "removed" ? "screen_removed" : ending} />;
  return (
    <DeadEnd reason={ending}>
      <Button tone="primary" onClick={() => connection.open()}>
        {t("ended.comeBack")}
      </Button>
    </DeadEnd>
  );
}

function Seated({ ticket }: { ticket: Ticket }) {
  const [connection] = useState(() => new RoomConnection(ticket.code, ticket.token));
  const ending = useStore(connection.state, (state) => state.ending);
  const seated = useStore(connection.state, (state) => state.view !== null);
  useTendedConnection(connection);
  useEffect(() => keepCodeHidden(connection), [connection]);
  useEffect(() => {
    connection.open();
    return () => {
      connection.close();
      if (connection.state.getState().ending) useScreenSeat.setState({ ticket: null });
    };
  }, [connection]);

  if (ending) return <Ended ending={ending} connection={connection} />;
  if (!seated) return <Connecting code={ticket.code} />;
  const device: Device = {
    first: { ...ticket, name: "" },
    seats: [ticket.seat],
    moveAs: (_seat, move, step) => connection.command({ ...move, type: "move", step }),
  };
  return (
    <ConnectionContext value={connection}>
      <DeviceContext value={device}>
        <Suspense fallback={<Loading />}>
          <RoomLooks>
            <Show />
          </RoomLooks>
        </Suspense>
        <OpeningTitle />
        <LastSeconds />
        <NewLeader />
        <Music />
      </DeviceContext>
      <Banners />
    </ConnectionContext>
  );
}

/** The room as a nameless spectator sees it, for a TV or a shared window. */
export default function BigScreen() {
  const asked = useParams().code!.trim();
  const onAir = useOnAir(({ code }) => code);
  const code = (asked === HIDDEN && onAir) || readCode(asked);
  const ticket = useScreenSeat((held) => held.ticket);
  useLayoutEffect(() => {
    document.documentElement.classList.add("big-screen");
    return () => document.documentElement.classList.remove("big-screen");
  }, []);

  const held = ticket && (asked === HIDDEN || code === ticket.code);
  return held ? <Seated key={ticket.token} ticket={ticket} /> : <TakingSeat code={code} />;
}
