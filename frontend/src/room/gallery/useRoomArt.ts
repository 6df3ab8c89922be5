import { SHEET_SIZE } from "../../ink/sheet";
import { roomPath } from "../../net/http";
import { useRoom } from "../context";
import type { Artwork } from "./exhibit";

/** A drawing as this seat fetches it during the game. A wipe or a late stroke changes its edition. */
export function useRoomArt(): (sheet: number, label: string) => Artwork {
  const { connection, room, game } = useRoom();
  return (sheet, label) => ({
    ...SHEET_SIZE,
    label,
    inks: [`/${roomPath(room.code)}/sheets/${sheet}?edition=${Number(game!.editions?.[sheet] ?? 0)}`],
    token: connection.token,
  });
}
