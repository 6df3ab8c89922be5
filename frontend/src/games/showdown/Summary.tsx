import i18next from "i18next";
import { useTranslation } from "react-i18next";

import type { ShowdownView } from "../../net/protocol";
import type { Exhibit } from "../../room/gallery/exhibit";
import { Gallery } from "../../room/gallery/Gallery";
import type { SummaryProps } from "../../room/game/contract";

/** A finalist's place goes under the drawing. */
export function annotate(exhibit: Exhibit, { game }: SummaryProps<ShowdownView>): Exhibit {
  const { place } = game.pieces!.find(({ number }) => number === exhibit.pieces[0]!.id)!;
  return place ? { ...exhibit, rank: i18next.t("room:place", { count: place, ordinal: true }) } : exhibit;
}

export function Summary(summary: SummaryProps<ShowdownView>) {
  const { t } = useTranslation("showdown");
  return <Gallery {...summary} title={t("gallery")} annotate={annotate} byGroup />;
}
