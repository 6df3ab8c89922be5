import { useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";

import type { WhoAmITurn } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { isBusy, useFocusOnArrival } from "../../ui/device/focus";
import { type Vote, VOTE_ICONS } from "./Votes";
import styles from "./Votes.module.css";

const CHOICES: Record<WhoAmITurn["kind"], Vote[]> = {
  question: ["yes", "no", "unknown", "discuss"],
  guess: ["yes", "no"],
};

/** The keys are digits, which mean the same in every language. */
export function VoteButtons({ turn }: { turn: WhoAmITurn }) {
  const { t } = useTranslation("who_am_i");
  const { you, game, move } = useRoom();
  const group = useFocusOnArrival<HTMLDivElement>();
  const choices = CHOICES[turn.kind];
  const mine = turn.votes.find(({ seat }) => seat === you.seat)?.vote;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (
      event.repeat ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      game?.paused ||
      isBusy(event.target)
    )
      return;
    // On some layouts the top row gives digits only with Shift.
    const vote = choices.find(
      (_, index) => event.key === `${index + 1}` || event.code === `Digit${index + 1}`,
    );
    if (vote) void move({ move: "vote", vote });
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);

  return (
    <div
      ref={group}
      role="group"
      aria-label={t("yourVote")}
      className={styles.choices}
      data-voted={!!mine}
      tabIndex={-1}
    >
      {choices.map((vote, index) => (
        <Button
          key={vote}
          icon={VOTE_ICONS[vote]}
          className={styles.choice}
          data-vote={vote}
          aria-pressed={vote === mine}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => move({ move: "vote", vote })}
        >
          {t(vote === "discuss" ? "vote.needsDiscussion" : `vote.${vote}`)}
          <kbd aria-hidden>{index + 1}</kbd>
        </Button>
      ))}
    </div>
  );
}
