/** What is going on, as everyone may see it. */
import { Check, Ear, Lock, Minus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import type { InterceptTurn, InterceptView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Dots } from "../../ui/Layout";
import { useAnnouncement } from "../../ui/messages";
import { Board } from "./Board";
import { Members } from "./Members";
import { isPlayingOut, rivalOf, spell, type Team, TEAMS } from "./parts";
import { Code, Message, TeamTag } from "./pieces";
import { Sheets } from "./Sheets";
import { Hint, Stressed, Task } from "./Task";
import styles from "./Task.module.css";

const OUTCOME_ICONS = { understood: Check, missed: X, intercepted: Ear, foiled: Minus };

/** How each team did with a code. Nobody guesses the other team's in round 1. */
function outcomesOf(turn: InterceptTurn) {
  const own = {
    team: turn.team,
    guess: turn.own_guess,
    outcome: turn.missed ? "missed" : "understood",
  } as const;
  const rival = {
    team: rivalOf(turn.team),
    guess: turn.rival_guess,
    outcome: turn.intercepted ? "intercepted" : "foiled",
  } as const;
  return turn.round === 1 ? [own] : [own, rival];
}

/** A code that has been shown: its clues, and each team's guess. */
export function Verdicts({ turn, children }: { turn: InterceptTurn; children?: ReactNode }) {
  const { t } = useTranslation("intercept");
  return (
    <div className={styles.halves}>
      <Message clues={turn.clues} code={turn.code} team={turn.team} />
      <div className={styles.list}>
        {outcomesOf(turn).map(({ team, guess, outcome }) => {
          const Icon = OUTCOME_ICONS[outcome];
          return (
            <p key={team} className={`${styles.line} ${styles.verdict}`} data-outcome={outcome}>
              <TeamTag team={team} />
              {guess ? <Code code={guess} /> : t("result.noGuess")}
              <strong>
                <Icon size="1.1em" aria-hidden /> {t(`result.${outcome}`)}
              </strong>
            </p>
          );
        })}
        {children}
      </div>
    </div>
  );
}

function Result({ turn }: { turn: InterceptTurn }) {
  const { t } = useTranslation("intercept");
  const { you, move } = useRoom();
  const title = t("result.title", { team: t(`team.${turn.team}`), code: spell(turn.code) });
  const said = outcomesOf(turn).map(({ team, outcome }) => `${t(`team.${team}`)}: ${t(`result.${outcome}`)}`);
  useAnnouncement([title, ...said].join(". "));
  return (
    <Task title={title}>
      <Verdicts turn={turn}>
        {you.playing && (
          <Button size="small" onClick={() => move({ move: "next" })}>
            {t("result.next")}
          </Button>
        )}
      </Verdicts>
    </Task>
  );
}

function Progress({ game, team }: { game: InterceptView; team: Team }) {
  const { t } = useTranslation("intercept", { keyPrefix: "open" });
  const { locked, guessers } = game.teams[team];
  const sitsOut = !locked && game.phase === "guessing" && guessers.length === 0;
  return (
    <p className={styles.line}>
      <TeamTag team={team} />
      {locked && <Lock size="1em" aria-hidden />}
      {t(locked ? "locked" : sitsOut ? "sitsOut" : "thinking")}
      {!locked && !sitsOut && <Dots />}
    </p>
  );
}

/** `children` add what one player may know besides. */
export function Happening({ game, children }: { game: InterceptView; children?: ReactNode }) {
  const { t } = useTranslation("intercept");
  const { you, nameOf } = useRoom();
  const team = t(`team.${game.team}`);
  const progress = (
    <div className={styles.list}>
      {TEAMS.map((each) => (
        <Progress key={each} game={game} team={each} />
      ))}
      {children}
    </div>
  );
  switch (game.phase) {
    case "coding":
      return (
        <Task title={t("open.coding", { team, name: nameOf(game.codemaster!) })}>
          <div className={styles.halves}>
            {!you.playing && <Message clues={[null, null, null]} />}
            <Hint>{t(game.round === 1 ? "open.firstRound" : "open.study")}</Hint>
          </div>
        </Task>
      );
    case "guessing":
      return (
        <Task key="guessing" title={t("open.guessing", { team, name: nameOf(game.codemaster!) })}>
          <div className={styles.halves}>
            <Message clues={game.clues!} />
            {progress}
          </div>
        </Task>
      );
    case "result":
      return <Result turn={game.turns.at(-1)!} />;
    default:
      return (
        <Task title={t("open.tiebreak")}>
          <Hint>{t("tiebreak.hint")}</Hint>
          {progress}
        </Task>
      );
  }
}

export function PlayingOut({ game }: { game: InterceptView }) {
  const { t } = useTranslation("intercept");
  const text = isPlayingOut(game) ? t("playingOut") : null;
  useAnnouncement(text);
  return text && <Stressed>{text}</Stressed>;
}

export function OpenTable({ game }: { game: InterceptView }) {
  const { t } = useTranslation("intercept");
  return (
    <Board caption={game.team && t("roundOf", { round: game.round, rounds: game.rounds })}>
      <PlayingOut game={game} />
      <Happening game={game} />
      <Sheets game={game} about={(team) => <Members game={game} team={team} />} />
    </Board>
  );
}
