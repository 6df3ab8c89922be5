import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import type { ExquisiteView } from "../../net/protocol";
import type { SummaryProps } from "../../room/game/contract";
import { type Act, ClosingShow } from "../../room/show/ClosingShow";
import { artOf, creditsOf } from "./figures";
import { Figure } from "./Figure";

export function Unfolding({ game, seats, children }: SummaryProps<ExquisiteView> & { children: ReactNode }) {
  const { t } = useTranslation("exquisite");
  const acts = (game.figures ?? []).map((figure): Act => ({
    begins: figure.unfolds,
    ends: figure.until,
    art: artOf(figure, seats),
    credits: creditsOf(figure, seats),
    perform: (now) => <Figure key={figure.figure} figure={figure} seats={seats} now={now} />,
  }));
  return (
    <ClosingShow
      acts={acts}
      overture={t("unfolding.begins")}
      titleOf={(place, all) => t("unfolding.count", { place, all })}
    >
      {children}
    </ClosingShow>
  );
}
