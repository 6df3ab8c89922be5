/** Pass and play. The server sees ordinary seats; only this folder knows that they share a screen. */
import { Fragment, type ReactNode, Suspense, useEffect, useState } from "react";
import { useStore } from "zustand";

import { DEAD_TOKEN } from "../../net/link";
import type { Game } from "../../net/protocol";
import { forget, type HeldSeat, removeCompanion } from "../../net/seats";
import { Loading } from "../../ui/Page";
import { ConnectionContext, useConnection } from "../context";
import { canBePassedRound, useScreens } from "../game/registry";
import { type Companion, Companions } from "./companions";
import { type Device, DeviceContext, useDevice } from "./context";
import { Cover } from "./Cover";

/** One whose connection has ended is let go, unless a game is running that it can still be brought back to. */
function useCompanions(first: HeldSeat, wanted: boolean, running: boolean): Companion[] {
  const [companions] = useState(() => new Companions());
  const all = useStore(companions.state);
  useEffect(() => () => companions.close(), [companions]);
  useEffect(() => companions.keep((wanted && first.companions) || []), [companions, first, wanted]);
  useEffect(() => {
    for (const { seat, ending } of all) {
      const dead = ending && DEAD_TOKEN.includes(ending);
      if (dead) forget(seat.token);
      if (dead || (ending && !running)) removeCompanion(first, seat);
    }
  }, [all, first, running]);
  return all;
}

interface Holding {
  token: string;
  /** The step, and whether the seat was needed, when last looked at. */
  moment: string;
}

/** Shows one seat at a time. The cover comes down by itself when the game moves on and has no need of that seat. */
function Passing({ game, held, children }: { game: Game; held: Companion[]; children: ReactNode }) {
  const device = useDevice();
  const { passing } = useScreens(game.kind);
  const [holding, setHolding] = useState<Holding | null>(null);

  const isNeeded = ({ seat, view, ending }: Companion) =>
    !ending && view?.game?.kind === game.kind && passing!.isNeeded(view.game, seat.seat, device.seats);
  const momentOf = (one: Companion) => `${one.view?.game?.step} ${isNeeded(one)}`;
  const hold = (one: Companion) => setHolding({ token: one.seat.token, moment: momentOf(one) });

  const holder = held.find(({ seat, view, ending }) => seat.token === holding?.token && view && !ending);
  if (holder && momentOf(holder) !== holding?.moment) {
    if (isNeeded(holder)) hold(holder);
    else setHolding(null);
  }

  if (!passing!.hasSecrets(game)) return children;
  if (!holder) {
    const { OpenTable } = passing!;
    return (
      <Cover game={game} held={held} isNeeded={isNeeded} onTake={hold}>
        <OpenTable game={game} />
      </Cover>
    );
  }
  return (
    <DeviceContext value={{ ...device, cover: () => setHolding(null) }}>
      <ConnectionContext value={holder.connection}>
        <Fragment key={holder.seat.token}>{children}</Fragment>
      </ConnectionContext>
    </DeviceContext>
  );
}

interface SharedDeviceProps {
  first: HeldSeat;
  /** Shown whoever holds the device, and over the cover too. */
  banners: ReactNode;
  children: ReactNode;
}

/** Companions are in the room only while its game is one that can be passed round. They sit the others out. */
export function SharedDevice({ first, banners, children }: SharedDeviceProps) {
  const connection = useConnection();
  const own = { seat: first, connection, ...useStore(connection.state) };
  const { room, game } = own.view!;
  const running = game && game.phase !== "finished" ? game : null;
  const wanted = canBePassedRound(running?.kind ?? room.setup.game);
  const held = [own, ...useCompanions(first, wanted, running !== null)];
  const present = held.filter(({ view, ending }) => view && !ending);

  const device: Device = {
    first,
    seats: present.map(({ seat }) => seat.seat),
    moveAs: (id, move, step) =>
      held.find(({ seat }) => seat.seat === id)!.connection.command({ ...move, type: "move", step }),
  };
  // What the whole table sees is seen as the host, if the host is here, so that the host's controls are at hand.
  const lead = present.find(({ view }) => view!.you.host) ?? own;
  const shared = running && wanted && first.companions?.length;
  return (
    <DeviceContext value={device}>
      <ConnectionContext value={lead.connection}>
        <Suspense fallback={<Loading />}>
          {shared ? (
            <Passing game={running} held={held}>
              {children}
            </Passing>
          ) : (
            children
          )}
        </Suspense>
        {banners}
      </ConnectionContext>
    </DeviceContext>
  );
}
