import { Check, Pencil } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { Easel } from "../../canvas/easel/Easel";
import { Painted } from "../../canvas/show/Painted";
import { Sheet } from "../../ink/sheet";
import type { ChatLine, Done, Seat, SketchView, You } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { Chat, type Tone } from "../../room/chat/Chat";
import { useInk, useRoom } from "../../room/context";
import { GameFrame } from "../../room/frame/GameFrame";
import type { SeatMark } from "../../room/frame/Leaderboard";
import { Wipe } from "../../room/gallery/Wipe";
import { Confetti } from "../../ui/Confetti";
import { toast } from "../../ui/messages";
import { playSound } from "../../ui/device/sound";
import { useTitleNotice } from "../../ui/device/title";
import { Choosing } from "./Choosing";
import { Mask, Word } from "./Hint";
import { Reveal } from "./Reveal";
import { TeamBoard } from "./TeamBoard";
import { useOwnBest } from "./useOwnBest";
import { useProgress } from "./useProgress";

const FOCUS = {
  drawer: "release",
  guesser: "take",
  right: undefined,
  spectator: "take",
  watcher: undefined,
} as const;
const TAGS = { close: "close", too_long: "tooLong.tag" } as const;

function toneOf(line: ChatLine): Tone | undefined {
  if (line.notice === "guessed") return "good";
  return line.to === "close" ? "warn" : undefined;
}

function useSounds(game: SketchView, seat: number): void {
  const previous = useRef(game);
  useEffect(() => {
    const before = previous.current;
    previous.current = game;
    const newlyRight = game.guessed.filter((id) => !before.guessed.includes(id));
    if (newlyRight.length > 0) playSound(newlyRight.includes(seat) ? "right" : "pop");
    else if (game.step === before.step) return;
    else if (game.phase === "reveal") playSound("reveal");
    else if (game.phase === "choosing" && game.drawer === seat) playSound("turn");
  }, [game, seat]);
}

function partOf(game: SketchView, you: You, referee: number | null) {
  if (game.drawer === you.seat) return "drawer";
  if (game.guessed.includes(you.seat)) return "right";
  if (you.playing) return "guesser";
  if (you.role === "screen" || you.seat === referee) return "watcher";
  // A spectator is sent the word once they have guessed it.
  return game.word && game.phase === "drawing" ? "right" : "spectator";
}

export function Play({ game }: { game: SketchView }) {
  const { t } = useTranslation("sketch");
  const { you, room, nameOf } = useRoom();
  const ink = useInk();
  const maxBytes = useAbout()?.limits.max_ink_bytes;
  const [blank] = useState(() => new Sheet());

  const { phase } = game;
  const part = partOf(game, you, room.referee);
  // A spectator guesses in the same words as a player.
  const worded = part === "spectator" ? "guesser" : part;
  const name = nameOf(game.drawer);
  const drawerAway = room.seats.some((seat) => seat.id === game.drawer && !seat.connected);
  const onShow = ink.id === game.sheet;
  const drawing = part === "drawer" && phase === "drawing";
  const guessesOff = worded === "guesser" && phase === "drawing" && game.paused !== null;
  const progress = useProgress(game);
  const scored = useOwnBest(game);

  let prompt = t(`prompt.drawing.${worded}`, { name });
  if (phase === "reveal") prompt = t("prompt.reveal");
  else if (guessesOff) prompt = t("guessesOff.short");
  else if (drawerAway) prompt = t("prompt.away", { name });
  else if (phase === "choosing")
    prompt = t(part === "drawer" ? "prompt.choose" : "prompt.choosing", { name });

  useSounds(game, you.seat);
  const needed = phase !== "reveal" && (part === "drawer" || (phase === "drawing" && part === "guesser"));
  useTitleNotice(needed ? prompt : null);

  function markOf({ id }: Seat): SeatMark {
    const gain = game.earned.find(({ seat }) => seat === id)?.points;
    if (id === game.drawer) return { gain, tone: "active", icon: <Pencil />, label: t("mark.drawing") };
    if (!game.guessed.includes(id)) return {};
    return { gain, tone: "good", mood: "happy", icon: <Check />, label: t("mark.right") };
  }

  const tagOf = (line: ChatLine) => (line.to in TAGS ? t(TAGS[line.to as keyof typeof TAGS]) : undefined);

  function onSaid({ verdict, paused, too_long, spelling }: Done) {
    if (verdict === "right" && !you.playing) playSound("right");
    if (paused) toast(t("guessesOff.said"));
    else if (too_long) toast(t("tooLong.said"));
    else if (spelling) toast(t("spelling", { word: spelling }));
  }

  const hint = game.mask && <Mask mask={game.mask} direction={game.direction} />;
  const moment = (
    <>
      {phase === "reveal" && <Reveal game={game} />}
      {part === "right" && <Confetti />}
      <Wipe
        credits={onShow && !drawing ? [{ seat: game.drawer, name, made: { sheet: game.sheet! } }] : []}
        corner
      >
        <Painted sheet={ink.sheet} />
      </Wipe>
    </>
  );
  return (
    <GameFrame
      prompt={prompt}
      headline={game.word ? <Word word={game.word} note={game.note} /> : hint}
      progress={progress}
      stage={drawing ? "easel" : "picture"}
      watched
      markOf={markOf}
      board={game.teams && <TeamBoard game={scored} markOf={markOf} />}
      chat={
        <Chat
          placeholder={phase === "drawing" ? t(guessesOff ? "guessesOff.short" : `say.${worded}`) : undefined}
          onSaid={onSaid}
          focus={phase === "drawing" ? FOCUS[part] : undefined}
          toneOf={toneOf}
          tagOf={tagOf}
        />
      }
    >
      {phase === "choosing" ? (
        <Choosing key={game.step} game={game} />
      ) : (
        <Easel
          sheet={onShow ? ink.sheet : blank}
          label={t("picture", { name })}
          drawing={drawing && onShow && ink.ready && ink.open && !game.paused}
          maxBytes={maxBytes}
          overlay={moment}
        />
      )}
    </GameFrame>
  );
}
