import { useTranslation } from "react-i18next";

import type { Game, Standing } from "../../net/protocol";
import { Note } from "../../ui/Layout";
import { useScreens } from "../game/registry";
import { lowestShown } from "../people/leaders";
import { Podium } from "./Podium";
import styles from "./Results.module.css";

/** Which game this was, how it ended, and who won. */
export function Outcome({ game, seats, own }: { game: Game; seats: Standing[]; own?: number }) {
  const { t } = useTranslation("room");
  const { Ranking, leadersOnly } = useScreens(game.kind);
  const scored = seats.some((seat) => seat.place !== null);
  const podium = scored && <Podium seats={seats} lowest={lowestShown(seats, leadersOnly)} own={own} />;
  return (
    <>
      <header className={styles.heading}>
        <h1>{t("results.title", { game: t("name", { ns: game.kind }) })}</h1>
        {game.ending !== "played" && <Note>{t(`results.ending.${game.ending}`)}</Note>}
      </header>
      {Ranking ? (
        <Ranking game={game} seats={seats}>
          {podium}
        </Ranking>
      ) : (
        podium
      )}
    </>
  );
}
