import { encodeInk } from "../ink/wire";
import { request, roomPath } from "./http";
import { isRefusal } from "./refusal";

const RETRY_MS = 1000;

interface Holder {
  code: string;
  token: string;
}

/**
 * Sends a sheet's chunks from `first` on, when the socket no longer takes them. Resolves to whether they were stored.
 * Only the server can say that it is too late, since its clock stands still during an outage.
 */
export async function handInInk(
  { code, token }: Holder,
  id: number,
  first: number,
  chunks: readonly Uint8Array[],
): Promise<boolean> {
  for (;;) {
    try {
      const body = encodeInk(id, first, chunks.slice(first));
      await request(`${roomPath(code)}/sheets/${id}`, { method: "POST", token, body });
      return true;
    } catch (error) {
      const count = isRefusal(error, "bad_ink") && error.details.count;
      if (typeof count === "number" && count < first) first = count;
      else if (!isRefusal(error, "unreachable", "unavailable", "paused", "too_fast")) return false;
      else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
