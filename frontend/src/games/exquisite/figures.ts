import i18next from "i18next";

import type { ExquisiteFigure, ExquisiteView, Named } from "../../net/protocol";
import { type Artwork, type Credit, type Exhibit, nameAmong } from "../../room/gallery/exhibit";
import type { SummaryProps } from "../../room/game/contract";
import { HEIGHT, PARTS, WIDTH } from "./paper";

const t = i18next.getFixedT(null, "exquisite");

/** Who drew the head, the body and the feet. */
export function creditsOf({ parts }: ExquisiteFigure, seats: Named[]): Credit[] {
  return parts.map(({ artist, blank, sheet, replaces }, place) => ({
    seat: artist,
    name: nameAmong(seats, artist) ?? t("nobody"),
    role: t(`part.${PARTS[place]}`),
    made: blank ? undefined : { sheet: (sheet ?? replaces)! },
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
    image: isAllInk ? undefined : figure.image,
  };
}

/** Names the parts, and takes the server's picture where one was uploaded. */
export function annotate(exhibit: Exhibit, { game, seats }: SummaryProps<ExquisiteView>): Exhibit {
  const piece = exhibit.pieces[0]!;
  const figure = game.figures!.find((each) => each.figure === piece.id)!;
  const credits = creditsOf(figure, seats).filter(({ seat }) => seat !== null);
  return { ...exhibit, pieces: [{ ...piece, art: artOf(figure, seats), credits }] };
}
