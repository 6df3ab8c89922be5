import { screensOf } from "../room/game/registry";
import { onDemand } from "../ui/onDemand";
import { fetchAhead } from "../ui/device/renewPage";

export const roomPage = onDemand(() => import("../room/Room"));

/** Fetches what the room will need while its player is still typing a name. */
export function prepareRoom(game: string): Promise<unknown> {
  return fetchAhead(roomPage.load(), screensOf(game).load());
}
