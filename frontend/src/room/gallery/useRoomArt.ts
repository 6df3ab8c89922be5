import { SHEET_SIZE } from "../../ink/sheet";
import { roomPath } from "../../net/http";
import type { Layer } from "../../net/protocol";
import { useRoom } from "../context";
import { type Artwork, pathsUnder } from "./exhibit";

/** A drawing as this seat fetches it during the game. A wipe or a late stroke changes its edition. */
export function useRoomArt(): (sheet: number | null, label: string, under?: Layer[]) => Artwork {
  const { connection, room, game } = useRoom();
  const pathOf = (sheet: number) =>
    `/${roomPath(room.code)}/sheets/${sheet}?edition=${Number(game!.editions?.[sheet] ?? 0)}`;
  return (sheet, label, under) => ({
    ...SHEET_SIZE,
    label,
    inks: [sheet === null ? null : pathOf(sheet)],
    under: pathsUnder(under, pathOf),
    token: connection.token,
  });
}
