import i18next from "i18next";

import { SHEET_SIZE } from "../../ink/sheet";
import type { Named, TelephoneShown, TelephoneView } from "../../net/protocol";
import { type Artwork, type Exhibit, nameAmong, type Piece, summarySheet } from "../../room/gallery/exhibit";
import type { SummaryProps } from "../../room/game/contract";

const t = i18next.getFixedT(null, "telephone");

export type InkSource = (sheet: number) => Pick<Artwork, "inks" | "token" | "sheets">;

export function pieceOf(
  { piece, seat, text, sheet }: TelephoneShown,
  seats: Named[],
  inkOf: InkSource,
): Piece {
  const name = nameAmong(seats, seat) ?? "Parlour";
  const art =
    sheet === undefined ? undefined : { ...SHEET_SIZE, ...inkOf(sheet), label: t("drawingBy", { name }) };
  return { id: piece, text, art, credits: [{ seat, name }], maker: seat };
}

export function exhibits({ game, seats, summaryKey }: SummaryProps<TelephoneView>): Exhibit[] {
  const inkOf: InkSource = (sheet) => ({
    inks: [summarySheet(summaryKey, sheet, game.editions)],
    sheets: [sheet],
  });
  return (game.chains ?? []).map((entries, chain) => ({
    title: entries.find(({ text }) => text)?.text ?? t("name"),
    pieces: entries.map((entry, place) =>
      pieceOf({ ...entry, piece: 100 * (chain + 1) + place + 1 }, seats, inkOf),
    ),
  }));
}
