import type { Source } from "../../net/protocol";
import { useRoom } from "../context";
import type { Credit } from "../gallery/exhibit";

/** For a `Wipe` on the piece that the host is working from. */
export function useSourceCredits(source: Source | null): Credit[] {
  const { nameOf } = useRoom();
  if (!source) return [];
  const { id, seat } = source;
  return [{ seat, name: seat === null ? "Parlour" : nameOf(seat), made: { piece: id } }];
}
