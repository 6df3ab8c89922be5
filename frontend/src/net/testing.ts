/** A stand-in for the browser's WebSocket, played from the server's side. */
import { vi } from "vitest";

import { decodeInk } from "../ink/wire";
import { RoomConnection } from "./connection";

export class FakeSocket {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];

  readyState = 0;
  texts: Record<string, unknown>[] = [];
  inks: Uint8Array<ArrayBuffer>[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: unknown }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {
    FakeSocket.all.push(this);
  }

  send(data: string | Uint8Array<ArrayBuffer>): void {
    if (typeof data === "string") this.texts.push(JSON.parse(data));
    else this.inks.push(data);
  }

  close(): void {
    this.readyState = 3;
  }

  /** Opens, and answers the `hello` with a view. */
  seat(now = 0, game?: object): this {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    this.tell({ type: "view", room: { seats: [] }, game, version: 1, now });
    return this;
  }

  tell(message: object): void {
    this.onmessage?.({ data: message instanceof Uint8Array ? message.buffer : JSON.stringify(message) });
  }

  drop(code = 1006): void {
    this.close();
    this.onclose?.({ code });
  }

  /** Each ink message so far, as its first index and the first byte of each chunk. */
  get drawn(): [number, number[]][] {
    return this.inks
      .map((ink) => decodeInk(ink.buffer))
      .map(({ first, chunks }) => [first, chunks.map((chunk) => chunk[0]!)]);
  }
}

export function connect(): { connection: RoomConnection; socket: FakeSocket } {
  vi.useFakeTimers();
  vi.clearAllTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", { baseURI: "https://games.example/parlour/" });
  FakeSocket.all = [];
  const connection = new RoomConnection("MINT", "secret");
  connection.open();
  return { connection, socket: FakeSocket.all[0]! };
}

/** Lets time pass until the connection tries again, which it must do within 4 seconds. */
export function nextSocket(): FakeSocket {
  const before = FakeSocket.all.length;
  for (let waited = 0; waited < 4000 && FakeSocket.all.length === before; waited += 10)
    vi.advanceTimersByTime(10);
  const socket = FakeSocket.all[before];
  if (!socket) throw new Error("The connection did not come back.");
  return socket;
}
