import { Check, X } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { InterceptView } from "../../net/protocol";
import type { SummaryProps } from "../../room/game/contract";
import { Avatar } from "../../ui/Avatar";
import { Confetti } from "../../ui/Confetti";
import { Note } from "../../ui/Layout";
import { useAnnouncement } from "../../ui/messages";
import { Board } from "./Board";
import { Verdicts } from "./OpenTable";
import { rivalOf, type Team, TEAMS } from "./parts";
import { Clue, Digit, TeamTag } from "./pieces";
import { Sheets } from "./Sheets";
import styles from "./Summary.module.css";
import { Task } from "./Task";

type Props = SummaryProps<InterceptView>;

export function Finale({ game, seats }: Props) {
  const { t } = useTranslation("intercept");
  const [first, second] = game.winners;
  const winners = seats.filter(({ id }) => game.winners.some((team) => game.teams[team].seats.includes(id)));
  const title = t(second ? "finale.shared" : first ? "finale.wins" : "finale.nobody", {
    team: t(`team.${first}`),
  });
  const way = second ? "level" : first === game.interceptor ? "interceptor" : game.won_by;
  const why = first && t(`finale.by.${way}`, { rival: t(`team.${rivalOf(first)}`) });
  useAnnouncement([title, why].join(" "));
  return (
    <header className={styles.finale}>
      <p className={styles.game}>{t("room:results.title", { game: t("name") })}</p>
      <h1>{title}</h1>
      {why && <p>{why}</p>}
      {game.ending !== "played" && <Note>{t(`room:results.ending.${game.ending}`)}</Note>}
      <ul>
        {winners.map(({ id, name }) => (
          <li key={id}>
            <Avatar seat={id} mood="happy" size="4rem" />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {first && <Confetti />}
    </header>
  );
}

function Answers({ game, team }: { game: InterceptView; team: Team }) {
  const { t } = useTranslation("intercept");
  const { answers, marks } = game.teams[team];
  return (
    <section aria-label={t("summary.answers", { team: t(`team.${team}`) })}>
      <TeamTag team={team} />
      <ol>
        {answers!.map((answer, index) => {
          const Mark = marks![index] ? Check : X;
          return (
            <li key={index} data-right={marks![index]}>
              <Digit team={rivalOf(team)}>{index + 1}</Digit>
              <Clue>{answer}</Clue>
              <Mark
                size="1.1em"
                role="img"
                aria-label={t(marks![index] ? "summary.right" : "summary.wrong")}
              />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** The keywords at last, with every clue that was given for them, and then the game turn by turn. */
export function Summary({ game, seats }: Props) {
  const { t } = useTranslation("intercept");
  const nameOf = (seat: number) => seats.find(({ id }) => id === seat)?.name ?? "";
  if (game.round === 0) return null;
  return (
    <Board>
      {game.won_by === "keywords" && (
        <Task title={t("summary.tiebreak")}>
          <div className={styles.answers}>
            {TEAMS.map((team) => (
              <Answers key={team} game={game} team={team} />
            ))}
          </div>
        </Task>
      )}
      <Sheets
        game={game}
        about={(team) => <Note>{t("summary.players", { names: game.teams[team].seats.map(nameOf) })}</Note>}
      />
      {game.turns.map((turn) => (
        <Task
          key={`${turn.round}${turn.team}`}
          title={t("summary.turn", {
            round: turn.round,
            name: nameOf(turn.codemaster),
            team: t(`team.${turn.team}`),
          })}
        >
          <Verdicts turn={turn} />
        </Task>
      ))}
    </Board>
  );
}
