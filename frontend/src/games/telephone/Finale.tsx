import { useTranslation } from "react-i18next";

import type { TelephoneView } from "../../net/protocol";
import type { SummaryProps } from "../../room/game/contract";
import { Bow } from "../../room/results/Bow";
import { fewNames } from "../../ui/language/languages";

/** Whoever has most hearts takes the bow. With none given, everyone does. */
export function Finale({ game, seats }: SummaryProps<TelephoneView>) {
  const { t } = useTranslation("telephone");
  const count = game.loved?.[0]?.hearts;
  const winners = seats.filter(({ id }) =>
    game.loved?.some(({ seat, hearts }) => seat === id && hearts === count),
  );
  if (winners.length === 0) return <Bow game={game} title={t("finale.lost")} seats={seats} />;
  const names = fewNames(winners.map(({ name }) => name));
  return <Bow game={game} title={t("finale.loved", { names, count })} seats={winners} />;
}
