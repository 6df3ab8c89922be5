import { encodeInk } from "../ink/wire";
import { request, roomPath } from "./http";
import { isRefusal } from "./refusal";

const RETRY_MS = 1000;
/** The server takes late ink for 30 seconds. */
const ATTEMPTS = 30;

interface Holder {
  code: string;
  token: string;
}

/** Sends the end of a drawing that the socket no longer takes. Resolves to whether it was stored. */
export async function handInInk(
  { code, token }: Holder,
  id: number,
  first: number,
  chunks: readonly Uint8Array[],
): Promise<boolean> {
  const body = encodeInk(id, first, chunks);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      await request(`${roomPath(code)}/sheets/${id}`, { method: "POST", token, body });
      return true;
    } catch (error) {
      if (!isRefusal(error, "unreachable", "unavailable", "paused", "too_fast")) return false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return false;
}
