import i18next from "i18next";

import { SHEET_SIZE } from "../../ink/sheet";
import type { SketchView } from "../../net/protocol";
import { type Exhibit, nameAmong, summarySheet } from "../../room/gallery/exhibit";
import type { SummaryProps } from "../../room/game/contract";
import { fewNames } from "../../ui/languages";

const t = i18next.getFixedT(null, "sketch");

export function exhibits({ game, seats, summaryKey }: SummaryProps<SketchView>): Exhibit[] {
  const nameOf = (seat: number) => nameAmong(seats, seat) ?? t("gallery.someone");
  return (game.gallery ?? []).map(({ round, word, drawer, sheet, guessed, wrong = [] }) => {
    const name = nameOf(drawer);
    const art = {
      ...SHEET_SIZE,
      label: t("gallery.picture", { word, name }),
      inks: [summarySheet(summaryKey, sheet, game.editions)],
      sheets: [sheet],
    };
    const misses = wrong.map(({ seat, text }) => t("gallery.miss", { text, name: nameOf(seat) }));
    return {
      title: word,
      pieces: [{ id: round, art, text: word, credits: [{ seat: drawer, name }], maker: drawer }],
      notes: [
        guessed.length ? t("gallery.guessed", { names: fewNames(guessed.map(nameOf)) }) : t("nobody"),
        ...(misses.length ? [t("gallery.wrong", { guesses: misses })] : []),
      ],
    };
  });
}
