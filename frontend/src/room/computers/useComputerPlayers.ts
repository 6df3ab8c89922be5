import { useEffect, useRef, useState } from "react";
import { useStore } from "zustand";

import type { Orders } from "../../computer/runner";
import type { RoomConnection } from "../../net/connection";

const RETRY_MS = 3000;

let startWorker: () => Worker;

/** The worker holds every game's player, so it is the games that say how to start it. */
export function runComputersIn(start: () => Worker): void {
  startWorker = start;
}

/** Runs the room's computer players for as long as this seat is the host. Their code is fetched only then. */
export function useComputerPlayers(connection: RoomConnection): void {
  const seats = useStore(connection.state, ({ view, ending }) =>
    view?.you.host && !ending ? view.room.seats.flatMap((seat) => (seat.computer ? seat.id : [])).join() : "",
  );
  const needed = seats !== "";
  const worker = useRef<Worker>(null);
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    if (!needed) return;
    const started = startWorker();
    let retry: ReturnType<typeof setTimeout> | undefined;
    started.onerror = () => (retry ??= setTimeout(() => setFailures(failures + 1), RETRY_MS));
    worker.current = started;
    return () => {
      clearTimeout(retry);
      started.terminate();
    };
  }, [needed, failures]);

  useEffect(() => {
    if (seats === "") return;
    const { code, token } = connection;
    const orders: Orders = { base: document.baseURI, code, token, seats: seats.split(",").map(Number) };
    worker.current!.postMessage(orders);
  }, [connection, seats, failures]);
}
