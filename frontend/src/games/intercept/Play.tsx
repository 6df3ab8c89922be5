import { KeyRound } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";

import type { InterceptView, Seat } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { useDevice } from "../../room/device/context";
import { GameFrame } from "../../room/frame/GameFrame";
import type { SeatMark } from "../../room/frame/Leaderboard";
import { Fold } from "../../ui/Layout";
import { playSound } from "../../ui/device/sound";
import { useTitleNotice } from "../../ui/device/title";
import { Board } from "./Board";
import { Coding } from "./Coding";
import { Guessing } from "./Guessing";
import { Members } from "./Members";
import { Happening, PlayingOut } from "./OpenTable";
import { isGuessing, isNeeded, spell, teamOf } from "./parts";
import { Keywords, TeamShape } from "./pieces";
import { Leads, Sheets } from "./Sheets";
import { Hint } from "./Task";
import { TeamChat } from "./TeamChat";
import { Teams } from "./Teams";
import { Tiebreak } from "./Tiebreak";

/** The key of the one line on what this seat should do now. */
function promptKey(game: InterceptView, seat: number, playing: boolean, shared: boolean): string {
  const locked = game.your_team && game.teams[game.your_team].locked;
  switch (game.phase) {
    case "teams":
      return shared ? "pickSides" : playing ? "pickSide" : "pickingSides";
    case "coding":
      if (game.your_turn?.handed_in !== false) return "waitForClues";
      return game.codemaster === seat ? "write" : "writeEarly";
    case "guessing":
      if (game.codemaster === seat) return "keepQuiet";
      if (isGuessing(game, seat)) return game.team === game.your_team ? "decode" : "intercept";
      return locked ? "waitForRival" : "listen";
    case "result": {
      const { intercepted, missed } = game.turns.at(-1)!;
      if (intercepted) return missed ? "both" : "intercepted";
      return missed ? "missed" : "understood";
    }
    default:
      return locked ? "waitForRival" : playing ? "nameKeywords" : "tiebreak";
  }
}

function useSounds(game: InterceptView, needed: boolean): void {
  const stepped = useEffectEvent(() => {
    const turn = game.turns.at(-1);
    if (game.phase === "result") playSound(turn!.intercepted ? "reveal" : turn!.missed ? "wrong" : "right");
    else if (needed) playSound("turn");
  });
  useEffect(() => stepped(), [game.step]);
}

function Now({ game, seat }: { game: InterceptView; seat: number }) {
  const { t } = useTranslation("intercept");
  if (game.phase === "coding" && game.your_turn?.handed_in === false) return null;
  if (game.phase === "tiebreak" && game.your_team) return <Tiebreak game={game} />;
  if (isGuessing(game, seat)) return <Guessing key={`${game.round}${game.team}`} game={game} />;
  return (
    <Happening game={game}>
      {game.guess && <Hint>{t("guessing.yours", { code: spell(game.guess) })}</Hint>}
    </Happening>
  );
}

/** On a shared device others look on, so a code stays folded away unless its clues are being waited for. */
function OwnCode({ game }: { game: InterceptView }) {
  const { t } = useTranslation("intercept");
  const shared = useDevice().seats.length > 1;
  const turn = game.your_turn;
  if (!turn || (turn.handed_in && game.team === game.your_team)) return null;
  const coding = <Coding key={`${game.round} ${spell(turn.code)}`} game={game} turn={turn} />;
  const first = game.phase === "coding" && !turn.handed_in;
  // Otherwise the sheets come before it, since they are what a guess is made from.
  return (
    <div style={{ order: first ? 0 : 1 }}>
      {first || !shared ? (
        coding
      ) : (
        <Fold title={t("coding.folded")} icon={KeyRound}>
          {coding}
        </Fold>
      )}
    </div>
  );
}

export function Play({ game }: { game: InterceptView }) {
  const { t } = useTranslation("intercept");
  const { you, nameOf } = useRoom();
  const shared = useDevice().seats.length > 1;
  const needed = isNeeded(game, you.seat, [you.seat]);
  const prompt = t(`prompt.${promptKey(game, you.seat, you.playing, shared)}`, {
    name: nameOf(game.codemaster ?? 0),
    team: game.team && t(`team.${game.team}`),
  });
  useSounds(game, needed);
  useTitleNotice(needed ? prompt : null);

  function markOf({ id }: Seat): SeatMark {
    const team = teamOf(game, id);
    return team ? { icon: <TeamShape team={team} />, label: t(`team.${team}`) } : {};
  }

  const progress = game.team ? t("roundOf", { round: game.round, rounds: game.rounds }) : undefined;
  const keywords = game.keywords && (
    <Keywords words={game.keywords} team={game.your_team} label={t("yourKeywords")} />
  );
  const intercepting =
    game.phase === "guessing" && game.team !== game.your_team && isGuessing(game, you.seat);
  return (
    <GameFrame
      prompt={prompt}
      progress={progress}
      showsPlayers={game.phase !== "teams"}
      markOf={markOf}
      chat={<TeamChat game={game} />}
    >
      <Board pinned={!intercepting && keywords} caption={progress} large={!you.playing}>
        {game.phase === "teams" ? (
          <Teams game={game} />
        ) : (
          <>
            <PlayingOut game={game} />
            {intercepting && <Leads game={game} team={game.team!} />}
            <Now game={game} seat={you.seat} />
            {intercepting && keywords}
            <OwnCode game={game} />
            <Sheets game={game} about={(team) => <Members game={game} team={team} you={you.seat} />} />
          </>
        )}
      </Board>
    </GameFrame>
  );
}
