import { ArrowUpRight, Trophy } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { Avatar } from "../../ui/Avatar";
import { fewNames } from "../../ui/language/languages";
import { Note, Stack } from "../../ui/Layout";
import { useRoom } from "../context";
import { GameBadge } from "../game/GameBadge";
import styles from "./Evening.module.css";

/** Who has won how many games in this room. */
export function Tally() {
  const { t } = useTranslation("room");
  const { seats } = useRoom().room;
  const winners = seats.filter((seat) => seat.wins > 0).sort((a, b) => b.wins - a.wins);
  if (winners.length === 0) return null;
  return (
    <ol className={styles.tally} aria-label={t("evening.tally")}>
      {winners.map((seat) => (
        <li key={seat.id}>
          <Avatar seat={seat.id} mood="happy" size="1.75rem" />
          <bdi>{seat.name}</bdi>
          <b>
            <Trophy size="1em" aria-hidden /> {t("people.wins", { count: seat.wins })}
          </b>
        </li>
      ))}
    </ol>
  );
}

/** The tally, and the games played, newest first. A summary opens in a new tab, so that the seat is kept. */
export function Evening() {
  const { t } = useTranslation("room");
  const { history } = useRoom().room;
  return (
    <Stack className={styles.evening}>
      <Tally />
      <ol className={styles.games} aria-label={t("evening.games")}>
        {[...history].reverse().map(({ kind, summary, finished, winners }) => (
          <li key={summary}>
            <Link to={`/s/${summary}`} target="_blank" rel="noopener">
              <GameBadge kind={kind} />
              <div>
                <strong>{t("name", { ns: kind })}</strong>
                <Note>
                  {t("evening.at", { date: new Date(finished) })}
                  {winners.length > 0 && ` · ${t("evening.wonBy", { names: fewNames(winners) })}`}
                </Note>
              </div>
              <ArrowUpRight size="1.2em" role="img" aria-label={t("evening.summary")} />
            </Link>
          </li>
        ))}
      </ol>
    </Stack>
  );
}
