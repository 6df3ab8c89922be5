import { useTranslation } from "react-i18next";

import type { ExquisiteView } from "../../net/protocol";
import type { SummaryProps } from "../../room/game/contract";
import { Bow } from "../../room/results/Bow";

/** Nobody wins, so all the artists take the bow. */
export function Finale({ game, seats }: SummaryProps<ExquisiteView>) {
  const { t } = useTranslation("exquisite");
  const count = game.figures?.length ?? 0;
  return <Bow game={game} title={count > 0 ? t("finale", { count }) : null} seats={seats} />;
}
