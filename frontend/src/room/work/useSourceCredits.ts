import type { Source } from "../../net/protocol";
import { useRoom } from "../context";
import type { Credit } from "../gallery/exhibit";

/** For a `Wipe` on the pieces that the host is working from. */
export function useSourceCredits(...sources: (Source | null)[]): Credit[] {
  const { nameOf } = useRoom();
  return sources
    .filter((source) => source !== null)
    .map(({ id, seat }) => ({ seat, name: seat === null ? "Parlour" : nameOf(seat), made: { piece: id } }));
}
