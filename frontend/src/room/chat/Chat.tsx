import clsx from "clsx";
import { Lock } from "lucide-react";
import { memo, type ReactNode, type UIEvent, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";

import { CROWD } from "../../net/crowd";
import type { ChatLine } from "../../net/protocol";
import { noticeText } from "../../net/wording";
import { Avatar } from "../../ui/Avatar";
import { Dots } from "../../ui/Layout";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { useRoom } from "../context";
import { withCurrentName } from "../people/names";
import styles from "./Chat.module.css";
import { ChatBox, type ChatBoxProps } from "./ChatBox";
import { DeleteLine } from "./DeleteLine";
import { useMutedSeats } from "./muting";
import { isNews } from "./news";
import { useTypingSeats } from "./typing";

const STICKS_WITHIN_PX = 60;
/** Each new line lays all the others out again. A host, who may have to delete one, still gets them all. */
const LINES_IN_A_CROWD = 40;

export type Tone = "good" | "warn";

interface ChatProps extends ChatBoxProps {
  /** Marks the lines that matter to a game. */
  toneOf?: (line: ChatLine) => Tone | undefined;
  /** A word or two after a line, such as a verdict on it. */
  tagOf?: (line: ChatLine) => string | undefined;
  /** Sits above the box, such as a choice of audience. */
  tools?: ReactNode;
}

interface LineProps {
  line: ChatLine;
  tone?: Tone | "earlier";
  tag?: string;
  deletable: boolean;
  newest: boolean;
}

const Line = memo(function Line({ line, tone, tag, deletable, newest }: LineProps) {
  const lang = useRoomLanguage();
  const { t } = useTranslation("room");
  const secret = line.to !== "room";
  if (line.seat === null) {
    return <p className={clsx(styles.line, styles.notice, tone && styles[tone])}>{noticeText(line)}</p>;
  }
  return (
    // A tap focuses the line, which brings out its button.
    <p
      className={clsx(styles.line, styles[tone ?? (secret ? "secret" : "open")])}
      tabIndex={deletable ? -1 : undefined}
    >
      <Avatar seat={line.seat} size="1.375em" />
      <span>
        <bdi className={styles.name}>{line.name}</bdi>{" "}
        <span lang={lang} dir="auto">
          {line.text}
        </span>
        {tag && <b className={styles.tag}>{tag}</b>}
      </span>
      {secret && <Lock size="0.9em" role="img" aria-label={t("chat.private")} className={styles.lock} />}
      {deletable && <DeleteLine line={line} newest={newest} />}
    </p>
  );
});

function TypingMark() {
  const { t } = useTranslation("room");
  const { nameOf } = useRoom();
  const muted = useMutedSeats();
  const [first, ...others] = useTypingSeats().filter((seat) => !muted.includes(seat));
  if (first === undefined) return null;
  return (
    <p className={styles.typing} aria-hidden>
      <span>{others.length ? t("chat.severalTyping") : t("chat.typing", { name: nameOf(first) })}</span>{" "}
      <Dots />
    </p>
  );
}

/** Keeps the newest line in sight, unless the reader has scrolled back. */
function useStickyScroll(lines: ChatLine[]) {
  const log = useRef<HTMLDivElement>(null);
  const stuck = useRef(true);

  useLayoutEffect(() => {
    const element = log.current!;
    const follow = () => stuck.current && element.scrollTo(0, element.scrollHeight);
    const resizes = new ResizeObserver(follow);
    resizes.observe(element);
    follow();
    return () => resizes.disconnect();
  }, [lines]);

  // The ref is empty while a game's screens load, but the log can still scroll.
  function onScroll({ currentTarget }: UIEvent) {
    const { scrollHeight, scrollTop, clientHeight } = currentTarget;
    stuck.current = scrollHeight - scrollTop - clientHeight < STICKS_WITHIN_PX;
  }
  return { ref: log, onScroll };
}

/** Fills its parent. */
export function Chat({ toneOf, tagOf, tools, ...box }: ChatProps) {
  const { t } = useTranslation("room");
  const { connection, room, game, you, appointed } = useRoom();
  const lines = useStore(connection.state, (state) => state.chat);
  const muted = useMutedSeats();
  const heard = lines.filter((line) => line.seat === null || !muted.includes(line.seat));
  const firstLine = game?.first_line ?? 0;
  const reader = { firstLine, playing: !!game && game.phase !== "finished", isTv: you.role === "screen" };
  const newest = appointed && heard.filter((line) => line.seat !== null).at(-1);
  const scrolling = useStickyScroll(lines);

  return (
    <div className={styles.chat}>
      <div className={styles.lines}>
        <div {...scrolling} role="log" aria-label={t("chat.title")} tabIndex={0} className={styles.log}>
          {heard
            .filter((line) => line.seat !== null || isNews(line, line === heard.at(-1), reader))
            .slice(room.seats.length > CROWD && !you.host ? -LINES_IN_A_CROWD : 0)
            .map((line) => (
              <Line
                key={line.seq}
                line={withCurrentName(line, room.seats)}
                tone={line.seq < firstLine ? "earlier" : toneOf?.(line)}
                tag={line.seq < firstLine ? undefined : tagOf?.(line)}
                deletable={appointed}
                newest={line === newest}
              />
            ))}
        </div>
        <TypingMark />
      </div>
      <div className={styles.foot}>
        {tools}
        {you.role !== "screen" && <ChatBox {...box} />}
      </div>
    </div>
  );
}
