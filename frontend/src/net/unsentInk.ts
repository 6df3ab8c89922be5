/** Ink that the server does not have yet outlives a reload, in the tab's storage. */
import { base64 } from "@scure/base";

import { Sheet } from "../ink/sheet";
import { decodeInk, encodeInk } from "../ink/wire";
import type { RoomConnection } from "./connection";
import type { UnsentInk } from "./inkSync";

const FOLLOWERS = ["ink", "pad"] as const;

interface Stored {
  follower: (typeof FOLLOWERS)[number];
  width: number;
  height: number;
  confirmed: number;
  /** The whole sheet, as one ink message. */
  message: string;
}

const keyOf = ({ token }: RoomConnection) => `parlour.ink.${token}`;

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
  const all = FOLLOWERS.flatMap((follower) =>
    connection[follower].unsent.map((ink) => stored(follower, ink)),
  );
  try {
    if (all.length > 0) sessionStorage.setItem(keyOf(connection), JSON.stringify(all));
    else sessionStorage.removeItem(keyOf(connection));
  } catch {
    // Storage is blocked, and then a reload loses the seat too.
  }
}

function load(connection: RoomConnection): Stored[] {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(connection)) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * Call it before the connection opens. It saves only when the page is hidden or goes, so that drawing costs no more.
 * Returns the way to stop.
 */
export function keepUnsentInk(connection: RoomConnection): () => void {
  for (const each of load(connection)) connection[each.follower].resume(revived(each));
  const listening = new AbortController();
  addEventListener("pagehide", () => save(connection), listening);
  addEventListener("visibilitychange", () => save(connection), listening);
  return () => {
    listening.abort();
    save(connection);
  };
}
