import { useTranslation } from "react-i18next";

import type { Game } from "../../net/protocol";
import { Card } from "../../ui/Layout";
import { useScreens } from "../game/registry";
import { RisingReactions } from "../reactions/RisingReactions";
import { Awards } from "../results/Awards";
import { Ending, useSummaryProps } from "../results/Ending";
import { Tally } from "../results/Evening";
import { JoinCorner } from "./JoinSign";
import styles from "./Screen.module.css";
import { ScreenPage } from "./ScreenPage";
import { useTurningPages } from "./useTurningPages";

/** The room's tally, a line at a time. */
function Wins() {
  return (
    <div ref={useTurningPages<HTMLDivElement>()} className={styles.wins}>
      <Tally />
    </div>
  );
}

export function ScreenResults({ game }: { game: Game }) {
  const { t } = useTranslation("room");
  const { Summary } = useScreens(game.kind);
  const summary = useSummaryProps(game);
  const outcome = useTurningPages<HTMLElement>();
  const pages = useTurningPages<HTMLElement>();
  return (
    <ScreenPage news={<Wins />} corner={<JoinCorner />}>
      <Card
        ref={outcome}
        tabIndex={0}
        className={styles.outcome}
        data-game={game.kind}
        data-phase={game.phase}
      >
        <Ending game={game} />
      </Card>
      <div className={styles.record}>
        <Awards {...summary} />
        <section ref={pages} tabIndex={0} aria-label={t("evening.summary")} className={styles.summary}>
          <Summary {...summary} />
        </section>
      </div>
      <RisingReactions />
    </ScreenPage>
  );
}
