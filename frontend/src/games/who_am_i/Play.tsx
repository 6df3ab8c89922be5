import { useTranslation } from "react-i18next";

import type { ChatLine, WhoAmIView } from "../../net/protocol";
import { Chat } from "../../room/chat/Chat";
import { useTypingSeats } from "../../room/chat/typing";
import { useRoom, useSecondsUntil } from "../../room/context";
import { GameFrame } from "../../room/frame/GameFrame";
import { Card, Dots, Note } from "../../ui/Layout";
import { Ask } from "./Ask";
import { Asked } from "./Asked";
import { Assign } from "./Assign";
import { Circle } from "./Circle";
import { useMoment } from "./moments";
import styles from "./Play.module.css";
import { Spotlight } from "./Spotlight";
import { Turns } from "./Turns";

function Countdown({ game }: { game: WhoAmIView }) {
  const { t } = useTranslation("who_am_i");
  const seconds = useSecondsUntil(game.deadline);
  return (
    <>
      <b key={seconds} className={styles.count} aria-hidden>
        {Math.max(1, seconds ?? 1)}
      </b>
      <p>{t("countdown")}</p>
    </>
  );
}

function Action({ game, typing }: { game: WhoAmIView; typing: number[] }) {
  const { t } = useTranslation("who_am_i");
  const { you, nameOf } = useRoom();
  if (game.asked) return <Asked game={game} turn={game.asked} />;
  if (game.phase === "countdown") return <Countdown game={game} />;
  if (game.turn === you.seat) return <Ask key={game.step} />;
  if (game.turn !== null) {
    const present = typing.includes(game.turn) ? "typing" : "thinking";
    return (
      <h2 className={styles.waiting}>
        {t(game.awaited?.length ? "away" : present, { name: nameOf(game.turn) })} <Dots />
      </h2>
    );
  }
  const target = game.notes.find((note) => note.seat === game.target);
  const writers = game.notes.filter((note) => !note.written).map((note) => nameOf(note.writer));
  const waiting = t("waitingFor", { names: writers });
  if (!target) {
    return (
      <>
        <h2 className={styles.waiting}>{t("countdown")}</h2>
        <Note>{waiting}</Note>
      </>
    );
  }
  return (
    <>
      <Assign note={target} />
      {target.written && <Note>{waiting}</Note>}
    </>
  );
}

function Clues({ game }: { game: WhoAmIView }) {
  const { t } = useTranslation("who_am_i");
  const { nameOf } = useRoom();
  const title = t(game.settings.history ? "clues.all" : "clues.last");
  return (
    <Card className={styles.clues} aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {game.history.length > 0 ? (
        <Turns turns={[...game.history].reverse()} nameOf={nameOf} />
      ) : (
        <Note>{t("clues.none")}</Note>
      )}
    </Card>
  );
}

const toneOf = (line: ChatLine) => (line.notice === "found_out" ? "good" : undefined);

export function Play({ game }: { game: WhoAmIView }) {
  const { t } = useTranslation("who_am_i");
  const { you } = useRoom();
  const prompt = useMoment(game);
  const typing = useTypingSeats();
  const begun = game.turn !== null;
  const found = game.notes.filter((note) => note.place !== null).length;
  const action = (
    <Card className={styles.action}>
      <Action game={game} typing={typing} />
    </Card>
  );

  return (
    <GameFrame
      prompt={prompt}
      progress={begun ? t("progress", { found, players: game.notes.length }) : undefined}
      showsPlayers
      chat={<Chat placeholder={game.phase === "discussing" ? t("haveYourSay") : undefined} toneOf={toneOf} />}
    >
      <div className={styles.table} data-watching={!you.playing}>
        {game.topic && <p className={styles.topic}>{t("topic", { topic: game.topic })}</p>}
        <Circle game={game} typing={typing} />
        <div className={styles.cards}>
          {you.playing ? action : <Spotlight game={game}>{action}</Spotlight>}
          {you.playing && begun && <Clues game={game} />}
        </div>
      </div>
    </GameFrame>
  );
}
