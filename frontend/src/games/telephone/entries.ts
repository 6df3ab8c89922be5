import i18next from "i18next";

import type { Named, TelephoneShown } from "../../net/protocol";
import { type Artwork, nameAmong, type Piece } from "../../room/gallery/exhibit";

export function pieceOf(
  { id, piece, seat, text, sheet, down }: TelephoneShown,
  seats: Named[],
  artOf: (sheet: number, label: string) => Artwork,
): Piece {
  const name = nameAmong(seats, seat) ?? "Parlour";
  const art = sheet === undefined ? undefined : artOf(sheet, i18next.t("gallery:drawingBy", { name }));
  return { id: piece, text, art, down, credits: [{ seat, name, made: { piece: id } }], maker: seat };
}
