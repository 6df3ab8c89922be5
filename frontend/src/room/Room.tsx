import { type ComponentType, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";

import { RoomConnection } from "../net/connection";
import { DEAD_TOKEN, type Ending } from "../net/link";
import { Refusal } from "../net/refusal";
import { forget, type HeldSeat, standUp } from "../net/seats";
import { keepUnsent } from "../net/unsent";
import { explain } from "../net/wording";
import { Button } from "../ui/Button";
import { DeadEnd } from "../ui/DeadEnd";
import { toast } from "../ui/messages";
import { usePageTitle } from "../ui/device/title";
import { useWakeLock } from "../ui/device/useWakeLock";
import { Banners } from "./banners/Banners";
import { useComputerPlayers } from "./computers/useComputerPlayers";
import { ConnectionContext, useRoom, useServerMessages } from "./context";
import { SharedDevice } from "./device/SharedDevice";
import { Playing } from "./frame/Playing";
import { useRemembering } from "./keeping/useRemembering";
import { Connecting } from "./link/Connecting";
import { useTendedConnection } from "./link/useTendedConnection";
import { Lobby } from "./lobby/Lobby";
import { useRememberedName } from "./people/names";
import { RoomLooks } from "./people/RoomLooks";
import { Results } from "./results/Results";
import { useOpening } from "./useOpening";

/** Ink that is refused for these is sent again later, so nothing need be said. */
const INK_THAT_WAITS = ["sheet_closed", "paused"];

function Screen() {
  const { game } = useRoom();
  useRememberedName();
  useServerMessages((message) => {
    // Ink that was still on its way when the round ended is nobody's mistake.
    if (message.type === "refused" && message.id === null && !INK_THAT_WAITS.includes(message.code)) {
      toast(explain(new Refusal(message)));
    }
  });
  if (!game) return <Lobby />;
  return game.phase === "finished" ? <Results game={game} /> : <Playing game={game} />;
}

/** The page for a room that is no more. */
type GonePage = ComponentType<{ code: string; reason: "no_room" | "room_deleted" }>;

function Ended({ ending, connection, Gone }: { ending: Ending; connection: RoomConnection; Gone: GonePage }) {
  const { t } = useTranslation("room");
  const { token } = connection;
  const dead = DEAD_TOKEN.includes(ending);
  useEffect(() => {
    if (dead) forget(token);
  }, [dead, token]);
  // Whichever way the player goes on from here, the room's link should not lead back to this page.
  useEffect(() => {
    const leave = () => standUp(token);
    addEventListener("pagehide", leave);
    return () => removeEventListener("pagehide", leave);
  }, [token]);

  if (ending === "no_room" || ending === "room_deleted")
    return <Gone code={connection.code} reason={ending} />;
  if (dead && ending !== "bad_token") return <DeadEnd reason={ending} />;
  return (
    <DeadEnd reason={ending}>
      {!dead && (
        <Button tone="primary" onClick={() => connection.open()}>
          {t(ending === "replaced" ? "ended.playHere" : "ended.comeBack")}
        </Button>
      )}
      <Button onClick={() => standUp(token)}>{t(dead ? "ended.joinAgain" : "app:join.someoneElse")}</Button>
    </DeadEnd>
  );
}

/** Everything that a seated person sees. */
export default function Room({ seat, Gone }: { seat: HeldSeat; Gone: GonePage }) {
  const { t } = useTranslation("room");
  const [connection] = useState(() => new RoomConnection(seat.code, seat.token));
  const ending = useStore(connection.state, (state) => state.ending);
  const seated = useStore(connection.state, (state) => state.view !== null);
  const playing = useStore(connection.state, ({ view }) => !!view?.game && view.game.phase !== "finished");
  const opening = useOpening(connection);
  usePageTitle(seat.code);
  useWakeLock(playing && !ending);
  useComputerPlayers(connection);
  useRemembering(connection);
  useTendedConnection(connection);

  useEffect(() => {
    const stopKeeping = keepUnsent(connection);
    connection.open();
    return () => {
      stopKeeping();
      connection.close();
      if (connection.state.getState().ending) standUp(connection.token);
    };
  }, [connection]);

  if (ending) return <Ended Gone={Gone} ending={ending} connection={connection} />;
  if (!seated || opening) return <Connecting code={seat.code} text={t("connecting")} />;
  return (
    <ConnectionContext value={connection}>
      <RoomLooks>
        <SharedDevice first={seat} banners={<Banners />}>
          <Screen />
        </SharedDevice>
      </RoomLooks>
    </ConnectionContext>
  );
}
