/** Ink, lines and moves that the server does not have yet outlive a reload, in the tab's storage. */
import { base64 } from "@scure/base";

import { Sheet } from "../ink/sheet";
import { decodeInk, encodeInk } from "../ink/wire";
import type { Asked, RoomConnection } from "./connection";
import type { UnsentInk } from "./inkSync";

const FOLLOWERS = ["ink", "pad"] as const;
/** A tab that is restored later than this has come back to another conversation. */
const COMMANDS_KEEP_MS = 120_000;

interface Stored {
  follower: (typeof FOLLOWERS)[number];
  width: number;
  height: number;
  confirmed: number;
  /** The whole sheet, as one ink message. */
  message: string;
}

interface Unsent {
  ink: Stored[];
  commands: Asked[];
  savedAt: number;
}

const keyOf = ({ token }: RoomConnection) => `parlour.unsent.${token}`;

function stored(follower: Stored["follower"], { sheet, confirmed }: UnsentInk): Stored {
  const { id, width, height, chunks } = sheet;
  return { follower, width, height, confirmed, message: base64.encode(encodeInk(id, 0, chunks)) };
}

function revived({ width, height, confirmed, message }: Stored): UnsentInk {
  const { sheet: id, chunks } = decodeInk(base64.decode(message).slice().buffer);
  const sheet = new Sheet(width, height, id);
  sheet.append(chunks);
  return { sheet, confirmed };
}

function save(connection: RoomConnection): void {
  const ink = FOLLOWERS.flatMap((follower) =>
    connection[follower].unsent.map((each) => stored(follower, each)),
  );
  const commands = connection.unanswered.filter(({ type }) => type === "say" || type === "move");
  const unsent: Unsent = { ink, commands, savedAt: Date.now() };
  try {
    if (ink.length + commands.length > 0) sessionStorage.setItem(keyOf(connection), JSON.stringify(unsent));
    else sessionStorage.removeItem(keyOf(connection));
  } catch {
    // Storage is blocked, and then a reload loses the seat too.
  }
}

function load(connection: RoomConnection): Unsent | null {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(connection)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Call it before the connection opens. It saves only when the page is hidden or goes, so that drawing costs no more.
 * Returns the way to stop.
 */
export function keepUnsent(connection: RoomConnection): () => void {
  const { ink = [], commands = [], savedAt = 0 } = load(connection) ?? {};
  for (const each of ink) connection[each.follower].resume(revived(each));
  if (Date.now() - savedAt < COMMANDS_KEEP_MS) {
    // Each keeps its id, so one that did arrive is not applied twice. No screen waits for these answers.
    for (const command of commands) connection.ask(command).catch(() => {});
  }
  const listening = new AbortController();
  addEventListener("pagehide", () => save(connection), listening);
  addEventListener("visibilitychange", () => save(connection), listening);
  return () => {
    listening.abort();
    save(connection);
  };
}
