import { Check, CircleHelp, MessagesSquare, X } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { WhoAmIBallot, WhoAmITurn } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { Dots } from "../../ui/Layout";
import styles from "./Votes.module.css";

export type Vote = NonNullable<WhoAmIBallot["vote"]>;

export const VOTE_ICONS = { yes: Check, no: X, unknown: CircleHelp, discuss: MessagesSquare };

function VoteChip({ vote, label }: { vote: Vote; label?: string }) {
  const { t } = useTranslation("who_am_i");
  const Icon = VOTE_ICONS[vote];
  return (
    <span className={styles.chip} data-vote={vote}>
      <Icon size="1em" strokeWidth={3} aria-hidden />
      {label ?? t(`vote.${vote}`)}
    </span>
  );
}

/** A question is answered Yes or No; a guess is right or wrong. */
export function Answer({ turn }: { turn: WhoAmITurn }) {
  const { t } = useTranslation("who_am_i");
  const { answer, kind } = turn;
  return answer && <VoteChip vote={answer} label={kind === "guess" ? t(`verdict.${answer}`) : undefined} />;
}

interface VotesProps {
  votes: WhoAmIBallot[];
  nameOf: (seat: number) => string;
}

/** Each voter, as their vote comes in. */
export function Ballot({ votes, nameOf }: VotesProps) {
  const { t } = useTranslation("who_am_i");
  return (
    <ul className={styles.ballot} aria-label={t("votes")}>
      {votes.map(({ seat, vote }) => (
        <li key={seat}>
          <Avatar seat={seat} size="1.5em" />
          <bdi>{nameOf(seat)}</bdi>
          {vote ? (
            <VoteChip key={vote} vote={vote} />
          ) : (
            <span className={styles.chip} role="img" aria-label={t("vote.awaited")}>
              <Dots />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A closed vote in one line: who said what. */
export function Tally({ votes, nameOf }: VotesProps) {
  const { t } = useTranslation("who_am_i");
  const parts = Object.keys(VOTE_ICONS).flatMap((kind) => {
    const names = votes.filter(({ vote }) => vote === kind).map(({ seat }) => nameOf(seat));
    return names.length > 0 ? [t("tally", { vote: t(`vote.${kind}`), names })] : [];
  });
  return <small className={styles.tally}>{parts.join(" · ") || t("exact")}</small>;
}
