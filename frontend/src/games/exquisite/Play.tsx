import { Check, Pencil } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import type { ExquisiteView, Seat } from "../../net/protocol";
import { useInk, useRoom } from "../../room/context";
import { GameFrame } from "../../room/frame/GameFrame";
import type { SeatMark } from "../../room/frame/Leaderboard";
import { HandIn } from "../../room/work/HandIn";
import { Loading } from "../../ui/Page";
import { playSound } from "../../ui/device/sound";
import { useTitleNotice } from "../../ui/device/title";
import { Desk, type PartProps } from "./Desk";
import styles from "./Desk.module.css";
import { type Part, PARTS } from "./paper";
import { Waiting } from "./Waiting";

function Stage({ game, part }: PartProps) {
  const { id, sheet, ready, open } = useInk();
  const { you, move } = useRoom();
  if (game.figure === null) return <Waiting game={game} part={part} />;
  // A part that was uploaded has no sheet, and can only be handed in.
  if (game.sheet === null) {
    return (
      <Waiting game={game} part={part}>
        <HandIn
          done={game.done.includes(you.seat)}
          isEmpty={() => false}
          ifEmpty=""
          onHandIn={() => move({ move: "done" })}
        />
      </Waiting>
    );
  }
  return id === game.sheet ? (
    <Desk game={game} part={part} sheet={sheet} ready={ready && open} />
  ) : (
    <Loading />
  );
}

export function Play({ game }: { game: ExquisiteView }) {
  const { t } = useTranslation("exquisite");
  const { you, nameOf } = useRoom();
  const part = game.phase as Part;
  const hasSheet = game.figure !== null;
  const drawing = hasSheet && !game.done.includes(you.seat);

  let prompt = t("prompt.waiting", { count: game.drawing.length, name: nameOf(game.drawing[0] ?? 0) });
  if (drawing) prompt = t(`prompt.${game.repeat ? "standIn" : "draw"}.${part}`);
  useTitleNotice(drawing ? prompt : null);
  useEffect(() => {
    if (hasSheet) playSound("turn");
  }, [hasSheet, game.step]);

  function markOf({ id }: Seat): SeatMark {
    if (game.drawing.includes(id)) return { tone: "active", icon: <Pencil />, label: t("mark.drawing") };
    if (game.done.includes(id))
      return { tone: "good", mood: "happy", icon: <Check />, label: t("mark.done") };
    return {};
  }

  return (
    <div className={styles.frame}>
      <GameFrame
        prompt={prompt}
        progress={t("progress", { part: PARTS.indexOf(part) + 1, parts: PARTS.length })}
        stage={you.role === "screen" ? "page" : "easel"}
        showsPlayers={you.role === "screen"}
        markOf={markOf}
      >
        <Stage key={game.step} game={game} part={part} />
      </GameFrame>
    </div>
  );
}
