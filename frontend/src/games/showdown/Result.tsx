import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import type { ShowdownDrawing, ShowdownFinalist, ShowdownView } from "../../net/protocol";
import { useRoom, useSecondsUntil } from "../../room/context";
import { Signature } from "../../room/gallery/Signature";
import { Confetti } from "../../ui/Confetti";
import { useAnnouncement } from "../../ui/messages";
import { playSound } from "../../ui/device/sound";
import { Board, Card } from "./Card";
import styles from "./Stage.module.css";

/** Each finalist has the stage for this long, and then they all have. */
const ACT_SECONDS = 4;
const PAGE_SECONDS = 5;

function Placed({ finalist, alone }: { finalist: ShowdownFinalist; alone?: boolean }) {
  const { t, i18n } = useTranslation("room");
  const { seat = 0, place = 0, percent = 0 } = finalist;
  const name = useRoom().nameOf(seat);
  const rank = t("place", { count: place, ordinal: true });
  const share = (percent / 100).toLocaleString(i18n.language, { style: "percent" });
  useAnnouncement(alone ? `${rank}: ${name}, ${share}` : null);
  useEffect(() => void (alone && playSound(place === 1 ? "fanfare" : "reveal")), [alone, place]);
  return (
    <Card drawing={finalist} number={place}>
      <b className={styles.medal} data-place={place}>
        {rank}
      </b>
      <figcaption data-alone={alone}>
        <i style={{ width: `${percent}%` }} />
        <Signature seat={seat} name={name} />
        <data value={percent}>{share}</data>
      </figcaption>
      {alone && place === 1 && <Confetti />}
    </Card>
  );
}

function Wall({ game, wall }: { game: ShowdownView; wall: ShowdownDrawing[] }) {
  const pages = Math.round((game.deadline! - game.reveal_ends!) / 1000 / PAGE_SECONDS);
  const page = pages - Math.max(1, Math.ceil(useSecondsUntil(game.deadline)! / PAGE_SECONDS));
  const size = Math.ceil(wall.length / pages);
  return (
    <Board count={size}>
      {wall.slice(page * size, (page + 1) * size).map((drawing, at) => (
        <Card key={drawing.piece} drawing={drawing} number={page * size + at + 1} />
      ))}
    </Board>
  );
}

export function Result({ game }: { game: ShowdownView }) {
  const { t } = useTranslation("showdown");
  const { wall, yours, deadline, reveal_ends } = game;
  const left = useSecondsUntil(reveal_ends)!;
  const finalists = [...game.finalists].sort((a, b) => a.place! - b.place!);
  const onStage = finalists[Math.min(finalists.length, Math.ceil(left / ACT_SECONDS) - 1) - 1];

  if (game.paused) return null;
  if (finalists.length === 0) return <h2>{t("nothing")}</h2>;
  if (wall && left === 0 && deadline! - reveal_ends! > 1000)
    return (
      <>
        <Wall game={game} wall={wall} />
        <h2>{t("wall")}</h2>
      </>
    );
  return (
    <>
      <Board count={onStage ? 1 : finalists.length} captioned>
        {(onStage ? [onStage] : finalists).map((finalist) => (
          <Placed key={finalist.piece} finalist={finalist} alone={!!onStage} />
        ))}
      </Board>
      <p role="status" className={styles.yours}>
        {yours && !onStage && (
          <>
            {!!yours.seen && t("pairsWon", { ...yours })}{" "}
            <b>{t("room:results.points", { count: yours.points })}</b>
          </>
        )}
      </p>
    </>
  );
}
