import { createContext, use, useCallback, useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { useStore } from "zustand";

import type { RoomConnection } from "../net/connection";
import type { InkState } from "../net/inkSync";
import type { Command, Move, ServerMessage } from "../net/protocol";
import { explain } from "../net/wording";
import { toast } from "../ui/messages";
import { seatById } from "./people/roll";

/** The seat whose eyes the screens look through. Provide another connection to show another seat. */
export const ConnectionContext = createContext<RoomConnection | null>(null);

export function useConnection(): RoomConnection {
  return use(ConnectionContext)!;
}

/** The view, and the ways to act on it. Only for screens that are shown once a view has come. */
export function useRoom() {
  const connection = useConnection();
  const { you, room, game } = useStore(connection.state, (state) => state.view)!;

  /** Resolves to whether the command was applied, and shows a refusal as a toast. */
  function send(command: Command): Promise<boolean> {
    return connection.command(command).then(
      () => true,
      (refusal) => (toast(explain(refusal)), false),
    );
  }

  function stamp(move: Move): Command {
    return { ...move, type: "move", step: game?.step ?? 0 };
  }

  return {
    connection,
    you,
    /** The host in their own right, who may also do what cannot be undone. */
    appointed: you.host && !you.stands_in,
    room,
    game,
    send,
    /** Like `send`, for a move at the step on show. */
    move: (move: Move) => send(stamp(move)),
    /** Like `move`, but rejects with the Refusal, for a form that shows it in place. */
    tryMove: (move: Move) => connection.command(stamp(move)),
    nameOf: (id: number) =>
      (seatById(room.seats, id) ?? room.removed.find((seat) => seat.id === id))?.name ?? "",
  };
}

export function useInk(): InkState {
  return useStore(useConnection().ink.state);
}

export function useServerMessages(listener: (message: ServerMessage) => void): void {
  const connection = useConnection();
  const hear = useEffectEvent(listener);
  useEffect(() => connection.listen((message) => hear(message)), [connection]);
}

const TICK_MS = 100;

/** Whole seconds until a moment of the server's time, never below zero. */
export function useSecondsUntil(moment: number | null): number | null {
  const { clock } = useConnection();
  const read = useCallback(
    () => (moment === null ? null : Math.max(0, Math.ceil((moment - clock.now()) / 1000))),
    [clock, moment],
  );
  return useSyncExternalStore(everyTick, read);
}

function everyTick(tick: () => void): () => void {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
}
