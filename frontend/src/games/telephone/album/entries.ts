import i18next from "i18next";

import type { Named, TelephoneShown } from "../../../net/protocol";
import { nameAmong, type Piece } from "../../../room/gallery/exhibit";
import type { useRoomArt } from "../../../room/gallery/useRoomArt";

export function pieceOf(
  { id, piece, seat, text, sheet, under, down }: TelephoneShown,
  seats: Named[],
  artOf: ReturnType<typeof useRoomArt>,
): Piece {
  const name = nameAmong(seats, seat) ?? "Parlour";
  const art = sheet === undefined ? undefined : artOf(sheet, i18next.t("gallery:drawingBy", { name }), under);
  return { id: piece, text, art, down, credits: [{ seat, name, made: { piece: id } }], maker: seat };
}
