import clsx from "clsx";
import { useTranslation } from "react-i18next";

import type { Seat, SketchTeam, SketchView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { byPlace, type SeatMark } from "../../room/frame/Leaderboard";
import { Overtaking } from "../../room/frame/Overtaking";
import { Score } from "../../room/frame/Score";
import { useTurningPages } from "../../room/screen/useTurningPages";
import { Avatar } from "../../ui/Avatar";
import styles from "./Teams.module.css";
import { badgeOf, inColourOf, sprinterOf, TeamTag } from "./TeamTag";

/** With more players, a team gets one line of them, or only their faces, so that every score stays in sight. */
const ROOMY_UP_TO = 10;

interface BoardProps {
  game: SketchView;
  markOf: (seat: Seat) => SeatMark;
}

function gainOf(game: SketchView, team: SketchTeam): number {
  return game.earned.reduce((sum, { seat, points }) => sum + (team.seats.includes(seat) ? points : 0), 0);
}

function Team({ game, team, markOf }: BoardProps & { team: SketchTeam }) {
  const { t } = useTranslation("sketch");
  const { room, you } = useRoom();
  const badge = badgeOf(game, team.team);
  const gain = gainOf(game, team);
  const mine = team.seats.includes(you.seat);
  // A card may show only its first few: you, the drawer, and those who have it right.
  const rank = ({ id }: Seat) => [...game.guessed, game.drawer, you.seat].lastIndexOf(id);
  const members = room.seats.filter(({ id }) => team.seats.includes(id)).sort((a, b) => rank(b) - rank(a));
  return (
    <li className={clsx(styles.team, mine && styles.mine)} style={inColourOf(badge)} data-team={team.team}>
      <header>
        <TeamTag badge={badge} name={sprinterOf(game, room.seats)} />
        {mine && game.teams!.length > 1 && <small className={styles.yours}>{t("team.yours")}</small>}
        <span className={styles.score}>
          {gain > 0 && <small className={styles.gain}>+{gain}</small>}
          <Score value={team.score} rolls={you.role === "screen"} />
          {team.to_beat && <small>{t("together.toBeat", { best: team.to_beat })}</small>}
        </span>
      </header>
      <ul tabIndex={0}>
        {members.map((seat) => {
          const mark = markOf(seat);
          return (
            <li key={seat.id} data-seat={seat.id} data-tone={mark.tone} data-own={seat.id === you.seat}>
              <Avatar seat={seat.id} mood={seat.connected ? mark.mood : "asleep"} />
              <bdi>{seat.name}</bdi>
              {mark.icon && (
                <span role="img" aria-label={mark.label} title={mark.label}>
                  {mark.icon}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </li>
  );
}

/** Takes the leaderboard's place. Teams keep their order, so that a player knows where to look, but race on a big screen. */
export function TeamBoard({ game, markOf }: BoardProps) {
  const { t } = useTranslation("sketch");
  const isTv = useRoom().you.role === "screen";
  const pane = useTurningPages<HTMLElement>(isTv);
  const teams = isTv ? [...game.teams!].sort(byPlace) : game.teams!;
  return (
    <section
      ref={pane}
      className={styles.board}
      aria-label={t("team.all")}
      tabIndex={0}
      data-teams={game.teams!.length}
      data-crowded={game.teams!.flatMap(({ seats }) => seats).length > ROOMY_UP_TO}
    >
      <Overtaking order={teams.map(({ team }) => team).join()}>
        {teams.map((team) => (
          <Team key={team.team} game={game} team={team} markOf={markOf} />
        ))}
      </Overtaking>
    </section>
  );
}
