import { Ear, Trophy, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import type { InterceptView } from "../../net/protocol";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { DIGITS, rivalOf, type Team, TEAMS } from "./parts";
import { Digit, TeamTag } from "./pieces";
import styles from "./Sheets.module.css";

const TO_END = 2;
const TOKEN_ICONS = { interceptions: Ear, miscommunications: X, tokens: Ear };

function Tokens({ kind, count }: { kind: keyof typeof TOKEN_ICONS; count: number }) {
  const { t } = useTranslation("intercept", { keyPrefix: "tokens" });
  const Icon = TOKEN_ICONS[kind];
  return (
    <p
      className={styles.tokens}
      data-kind={kind}
      role="img"
      aria-label={t("count", { name: t(kind), count })}
    >
      <span>{t(kind)}</span>
      {Array.from({ length: Math.max(TO_END, count) }, (_, index) => (
        <i key={index}>{index < count && <Icon />}</i>
      ))}
    </p>
  );
}

function TeamTokens({ game, team }: { game: InterceptView; team: Team }) {
  const { interceptions, miscommunications } = game.teams[team];
  if (game.interceptor === team) {
    return <Tokens kind="tokens" count={interceptions + game.teams[rivalOf(team)].miscommunications} />;
  }
  return (
    <div>
      {!game.interceptor && <Tokens kind="interceptions" count={interceptions} />}
      <Tokens kind="miscommunications" count={miscommunications} />
    </div>
  );
}

/** Each clue that a team has given, under the number that it stood for. */
function FiledClues({ game, team }: { game: InterceptView; team: Team }) {
  const lang = useRoomLanguage();
  const turns = game.turns.filter((turn) => turn.team === team);
  const newest = game.phase === "result" && game.team === team ? game.round : null;
  const { keywords } = game.teams[team];
  return (
    <ol className={styles.filed}>
      {DIGITS.map((digit) => (
        <li key={digit}>
          <Digit team={team}>{digit}</Digit>
          <p>
            {keywords && (
              <strong lang={lang} dir="auto">
                {keywords[digit - 1]}
              </strong>
            )}
            {turns.map(({ round, code, clues }) => {
              const clue = clues[code.indexOf(digit)];
              return (
                clue && (
                  <bdi lang={lang} key={round} data-new={round === newest}>
                    {clue}
                  </bdi>
                )
              );
            })}
          </p>
        </li>
      ))}
    </ol>
  );
}

/** What an interception is made from, where a team's own keywords stand at other times. */
export function Leads({ game, team }: { game: InterceptView; team: Team }) {
  const { t } = useTranslation("intercept");
  return (
    <div className={styles.leads} data-team={team} role="group" aria-label={t("clues")}>
      <FiledClues game={game} team={team} />
    </div>
  );
}

interface SheetsProps {
  game: InterceptView;
  /** Goes under a team's heading. */
  about?: (team: Team) => ReactNode;
}

/** Both teams' tokens and clues. All of it is public. */
export function Sheets({ game, about }: SheetsProps) {
  const { t } = useTranslation("intercept");
  return (
    <div className={styles.sheets}>
      {TEAMS.map((team) => (
        <section
          key={team}
          className={styles.sheet}
          aria-label={t("sheet.title", { team: t(`team.${team}`) })}
          data-team={team}
          data-in-play={game.team === team}
          // With nothing to fill in, this is how a keyboard scrolls to it.
          tabIndex={0}
        >
          <header>
            <h2>
              <TeamTag team={team} />
              {game.winners.includes(team) && <Trophy size="1.2em" role="img" aria-label={t("sheet.won")} />}
            </h2>
            <TeamTokens game={game} team={team} />
          </header>
          {about?.(team)}
          {game.interceptor === team ? (
            <p className={styles.alone}>{t("sheet.interceptor", { count: game.rounds })}</p>
          ) : (
            <FiledClues game={game} team={team} />
          )}
        </section>
      ))}
    </div>
  );
}
