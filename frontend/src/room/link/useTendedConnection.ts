import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";

import type { RoomConnection, RoomState } from "../../net/connection";
import { refreshAbout, useAbout } from "../../net/queries";
import { watchForQuiet } from "../../ui/device/attention";
import { toast } from "../../ui/messages";

/** It changes when someone acts, but not when a socket comes or goes. */
function activity({ view, chat }: RoomState): string {
  return [view?.game?.step, view?.room.seats.at(-1)?.id, chat.findLast((line) => line.seat)?.seq].join();
}

/** A page that was left open in an abandoned room lets go of its socket, so that the server can sleep. */
function useLettingGo(connection: RoomConnection): void {
  const seconds = useAbout()?.limits.idle_seconds;
  const hasEnded = useStore(connection.state, (state) => state.ending !== null);
  useEffect(() => {
    if (!seconds || hasEnded) return;
    const quiet = watchForQuiet(seconds * 1000, () => {
      connection.close();
      connection.state.setState({ ending: "idle" });
    });
    const unsubscribe = connection.state.subscribe((now, before) => {
      if (activity(now) !== activity(before)) quiet.stir();
    });
    return () => {
      unsubscribe();
      quiet.stop();
    };
  }, [connection, seconds, hasEnded]);
}

/** A socket breaks when its server is replaced, and the next server may have other limits or another address. */
function useFreshAbout(connection: RoomConnection): void {
  const { t } = useTranslation("room");
  useEffect(
    () =>
      connection.state.subscribe((now, before) => {
        if (now.live && !before.live && before.view) refreshAbout();
      }),
    [connection],
  );
  const address = useAbout()?.public_url;
  const known = useRef(address);
  useEffect(() => {
    if (address && known.current && address !== known.current) toast(t("invite.moved"));
    known.current = address;
  }, [address, t]);
}

/** What a player's page and a big screen both do for as long as they hold a connection. */
export function useTendedConnection(connection: RoomConnection): void {
  useLettingGo(connection);
  useFreshAbout(connection);
}
