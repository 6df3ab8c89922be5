import i18next from "i18next";

import type { ExquisiteFigure, ExquisiteView, Named } from "../../net/protocol";
import { type Artwork, type Credit, type Exhibit, nameAmong } from "../../room/gallery/exhibit";
import type { SummaryProps } from "../../room/game/contract";
import { HEIGHT, PARTS, WIDTH } from "./paper";

const t = i18next.getFixedT(null, "exquisite");

/** Who drew the head, the body and the feet. */
export function creditsOf({ parts }: ExquisiteFigure, seats: Named[]): Credit[] {
  return parts.map(({ artist }, place) => ({
    seat: artist,
    name: nameAmong(seats, artist) ?? t("nobody"),
    role: t(`part.${PARTS[place]}`),
  }));
}

export function artOf(figure: ExquisiteFigure, seats: Named[]): Artwork {
  const [head, body, feet] = creditsOf(figure, seats).map(({ name }) => name);
  const isAllInk = figure.parts.every(({ ink, blank }) => ink || blank);
  return {
    width: WIDTH,
    height: HEIGHT * PARTS.length,
    label: t("figure", { head, body, feet }),
    inks: figure.parts.map(({ ink }) => ink),
    sheets: figure.parts.flatMap(({ sheet, replaces }) => sheet ?? replaces ?? []),
    image: isAllInk ? undefined : figure.image,
  };
}

export function exhibits({ game, seats }: SummaryProps<ExquisiteView>): Exhibit[] {
  return (game.figures ?? []).map((figure) => {
    const credits = creditsOf(figure, seats).filter(({ seat }) => seat !== null);
    return {
      title: t("by", { names: [...new Set(credits.map(({ name }) => name))] }),
      pieces: [{ id: figure.figure, art: artOf(figure, seats), credits, maker: null }],
    };
  });
}
