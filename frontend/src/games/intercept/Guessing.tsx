import { Check } from "lucide-react";
import { type KeyboardEvent, type SyntheticEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";

import type { InterceptView } from "../../net/protocol";
import { explain } from "../../net/wording";
import { useRoom } from "../../room/context";
import { useDevice } from "../../room/device/context";
import { useDraft } from "../../room/useDraft";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Dots, Problem } from "../../ui/Layout";
import { useAnnouncement } from "../../ui/messages";
import { DIGITS, isCode, spell } from "./parts";
import { Clue, Code } from "./pieces";
import { Hint, Task } from "./Task";
import styles from "./Task.module.css";

interface PickProps {
  clue: string;
  place: number;
  digit?: number;
  onPick: (digit: number) => void;
}

/** Left alone, Enter would send the form, and a guess cannot be taken back. */
function pickOnEnter(event: KeyboardEvent<HTMLInputElement>) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.currentTarget.click();
}

function Pick({ clue, place, digit, onPick }: PickProps) {
  const { t } = useTranslation("intercept");
  const name = useId();
  const label = t("guessing.clue", { place, clue: clue || t("blank") });
  return (
    <div role="radiogroup" aria-label={label} className={styles.pick}>
      <span>
        <Clue>{clue}</Clue>
      </span>
      {DIGITS.map((value) => (
        <label key={value} data-chosen={value === digit}>
          <input
            type="radio"
            name={name}
            checked={value === digit}
            onChange={() => onPick(value)}
            onKeyDown={pickOnEnter}
          />
          {value}
        </label>
      ))}
    </div>
  );
}

function Teammate({ seat, code, onAgree }: { seat: number; code?: number[]; onAgree?: () => void }) {
  const { t } = useTranslation("intercept", { keyPrefix: "guessing" });
  const name = useRoom().nameOf(seat);
  useAnnouncement(code && t("proposes", { name, code: spell(code) }));
  return (
    <li className={styles.line}>
      <Avatar seat={seat} size="1.6em" />
      <bdi>{name}</bdi>
      {code ? <Code code={code} /> : <Dots />}
      {onAgree && (
        <Button size="small" icon={Check} aria-label={t("agreeWith", { name })} onClick={onAgree}>
          {t("agree")}
        </Button>
      )}
    </li>
  );
}

/** The form of someone whose team has yet to agree. One entry proposes for all of its guessers on this device. */
export function Guessing({ game }: { game: InterceptView }) {
  const { t } = useTranslation("intercept");
  const { you, tryMove } = useRoom();
  const device = useDevice();
  const { guessers } = game.teams[game.your_team!];
  const elsewhere = guessers.filter((seat) => !device.seats.includes(seat));
  const proposalOf = (seat: number) => game.proposals?.find((proposal) => proposal.seat === seat)?.code;
  const yetToPropose = (code: number[]) =>
    guessers.filter((seat) => device.seats.includes(seat) && spell(proposalOf(seat) ?? []) !== spell(code));
  const draft = useDraft(
    `pick ${game.round} ${game.team}`,
    proposalOf(you.seat) ?? [0, 0, 0],
    async (code) => {
      if (isCode(code)) await tryMove({ move: "pick", code });
    },
  );
  const picked = draft.value;
  const [problem, setProblem] = useState<string | null>(null);

  function pick(code: number[]) {
    draft.set(code);
    void draft.flush();
    setProblem(null);
  }

  function propose(code: number[]) {
    pick(code);
    const moves = yetToPropose(code).map((seat) =>
      device.moveAs(seat, { move: "propose", code, along: seat !== you.seat }, game.step),
    );
    Promise.all(moves).catch((refusal) => setProblem(explain(refusal)));
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (picked.includes(0)) setProblem(t("guessing.unfinished"));
    else propose(picked);
  }

  const proposed = yetToPropose(picked).length === 0;
  const action = elsewhere.length === 0 ? "lock" : proposed ? "proposed" : "propose";
  const whose = game.team === game.your_team ? "own" : "rival";
  return (
    <Task title={t(`guessing.title.${whose}`, { team: t(`team.${game.team}`) })} urgent>
      <form className={styles.halves} onSubmit={submit}>
        <div className={styles.list}>
          {game.clues!.map((clue, index) => (
            <Pick
              key={index}
              clue={clue}
              place={index + 1}
              digit={picked[index]}
              onPick={(digit) => pick(picked.map((old, at) => (at === index ? digit : old)))}
            />
          ))}
        </div>
        <div className={styles.list}>
          <Problem>{problem}</Problem>
          <Button type="submit" tone={proposed ? "plain" : "primary"} icon={proposed ? Check : undefined}>
            {t(`guessing.${action}`, { code: picked.map((digit) => digit || "?").join("-") })}
          </Button>
          {elsewhere.length > 0 && (
            <>
              <ul className={styles.list} aria-label={t("guessing.proposals")}>
                {elsewhere.map((seat) => {
                  const code = proposalOf(seat);
                  const agree = code && yetToPropose(code).length > 0 ? () => propose(code) : undefined;
                  return <Teammate key={seat} seat={seat} code={code} onAgree={agree} />;
                })}
              </ul>
              <Hint>{t("guessing.mustAgree")}</Hint>
            </>
          )}
        </div>
      </form>
    </Task>
  );
}
