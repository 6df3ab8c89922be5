import i18next from "i18next";

import type { SketchView } from "../../net/protocol";
import { type Exhibit, nameAmong } from "../../room/gallery/exhibit";
import type { SummaryProps } from "../../room/game/contract";
import { fewNames } from "../../ui/language/languages";

const t = i18next.getFixedT(null, "sketch");

/** Who guessed a drawing, and what else it was taken for. */
export function annotate(exhibit: Exhibit, { game, seats }: SummaryProps<SketchView>): Exhibit {
  const nameOf = (seat: number) => nameAmong(seats, seat) ?? t("gallery.someone");
  const { guessed, wrong = [] } = game.gallery!.find(({ round }) => round === exhibit.pieces[0]!.id)!;
  const misses = wrong.map(({ seat, text }) => t("gallery.miss", { text, name: nameOf(seat) }));
  const notes = [
    guessed.length ? t("gallery.guessed", { names: fewNames(guessed.map(nameOf)) }) : t("nobody"),
    ...(misses.length ? [t("gallery.wrong", { guesses: misses })] : []),
  ];
  return { ...exhibit, notes };
}
