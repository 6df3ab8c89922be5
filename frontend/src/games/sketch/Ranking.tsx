import { Crown } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { SketchTeam, SketchView } from "../../net/protocol";
import type { RankingProps } from "../../room/game/contract";
import { Avatar } from "../../ui/Avatar";
import { useAnnouncement } from "../../ui/messages";
import styles from "./Ranking.module.css";
import { badgeOf, inColourOf, sprinterOf, TeamTag } from "./TeamTag";

export const hasWon = (team: SketchTeam) => team.place === 1 && team.score > (team.to_beat ?? 0);

export function useVerdict(game: SketchView, teams: SketchTeam[]): string {
  const { t } = useTranslation("sketch");
  const winners = teams.filter(hasWon);
  if (game.settings.sides === "together") {
    const best = teams[0]!.to_beat;
    if (winners.length > 0) return t(best ? "together.beaten" : "together.first", { best });
    return best ? t("together.stands", { best }) : t("together.nothing");
  }
  if (winners.length === 0 || (winners.length === teams.length && teams.length > 1))
    return t("room:results.draw");
  return t("team.win", { names: winners.map(({ team }) => t(`team.${team}`)) });
}

function TeamRanking({
  game,
  seats,
  teams,
}: Omit<RankingProps<SketchView>, "children"> & { teams: SketchTeam[] }) {
  const { t } = useTranslation("room");
  const verdict = useVerdict(game, teams);
  useAnnouncement(verdict);
  return (
    <section className={styles.ranking} aria-label={t("results.standings")}>
      <h2>{verdict}</h2>
      <ol>
        {[...teams]
          .sort((a, b) => a.place - b.place)
          .map((team) => (
            <li key={team.team} style={inColourOf(badgeOf(game, team.team))} data-place={team.place}>
              <header>
                {hasWon(team) && <Crown className={styles.crown} aria-hidden />}
                {teams.length > 1 && <b>{t("place", { count: team.place, ordinal: true })}</b>}
                <TeamTag badge={badgeOf(game, team.team)} name={sprinterOf(game, seats)} />
                <data value={team.score}>{t("results.points", { count: team.score })}</data>
              </header>
              <p>
                {seats
                  .filter(({ id }) => team.seats.includes(id))
                  .map(({ id, name }) => (
                    <span key={id}>
                      <Avatar seat={id} mood={hasWon(team) ? "happy" : "calm"} />
                      <bdi>{name}</bdi>
                    </span>
                  ))}
              </p>
            </li>
          ))}
      </ol>
    </section>
  );
}

export function Ranking({ children, ...props }: RankingProps<SketchView>) {
  const { teams } = props.game;
  return teams ? <TeamRanking {...props} teams={teams} /> : children;
}
