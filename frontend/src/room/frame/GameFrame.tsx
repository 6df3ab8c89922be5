import { type ReactNode, useEffect, useRef, useState } from "react";

import type { Seat } from "../../net/protocol";
import { useAnnouncement } from "../../ui/messages";
import { MuteButton } from "../../ui/PreferenceFields";
import { Standby } from "../absence/Standby";
import { OfflineSpot } from "../banners/Offline";
import { Chat } from "../chat/Chat";
import { useRoom } from "../context";
import { CoverButton } from "../device/Cover";
import { RoomMenu } from "../menu/RoomMenu";
import { RisingReactions } from "../reactions/RisingReactions";
import { JoinCorner } from "../screen/JoinSign";
import { useTurningPages } from "../screen/useTurningPages";
import styles from "./GameFrame.module.css";
import { HostControls } from "./HostControls";
import { Leaderboard, type SeatMark } from "./Leaderboard";
import { PauseBanner } from "./PauseBanner";
import { Timer } from "./Timer";
import { useChatFold } from "./useChatFold";
import { useStrayTyping } from "./useStrayTyping";

/** More letters than fill two large lines on a phone. */
const LONG_PROMPT = 42;

interface GameFrameProps {
  /** One plain line on what to do now, or who we are waiting for. A screen reader hears each change. */
  prompt: string;
  /** Shown large, under the prompt. Without it, the prompt itself is shown large. */
  headline?: ReactNode;
  /** Where the game stands, such as "Round 2 of 6". */
  progress?: string;
  /**
   * How a narrow frame shares its height. A `page` takes all that it can, and scrolls. A `picture` is 3:2, an
   * `easel` is that and its tools, and the chat takes the rest.
   */
  stage?: "page" | "picture" | "easel";
  /** Others guess as the drawer draws, so the chat starts open beside an `easel`. */
  watched?: boolean;
  markOf?: (seat: Seat) => SeatMark | undefined;
  /** Takes the place of the frame's list of players: one `section`. */
  board?: ReactNode;
  /** The stage shows the players itself, and takes the room of the frame's list. */
  showsPlayers?: boolean;
  /** A Chat with the game's own props. */
  chat?: ReactNode;
  children: ReactNode;
}

/** Safari slides the page under its keyboard instead of shrinking it, so the frame follows what is visible. */
function useVisibleArea() {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const viewport = window.visualViewport!;
    function fit() {
      const zoomed = viewport.scale > 1.01;
      frame.current!.style.height = zoomed ? "" : `${viewport.height}px`;
      frame.current!.style.top = zoomed ? "" : `${viewport.offsetTop}px`;
      const keyboard = zoomed ? 0 : innerHeight - viewport.height - viewport.offsetTop;
      document.body.style.setProperty("--keyboard", `${keyboard}px`);
    }
    const listening = new AbortController();
    viewport.addEventListener("resize", fit, listening);
    viewport.addEventListener("scroll", fit, listening);
    return () => {
      listening.abort();
      document.body.style.removeProperty("--keyboard");
    };
  }, []);
  return frame;
}

/** Tells the banners, which stand outside the frame, where there is room for them. */
function useChatMark(folded: boolean): void {
  useEffect(() => {
    document.body.dataset.chat = folded ? "folded" : "open";
    return () => void delete document.body.dataset.chat;
  }, [folded]);
}

/** The whole screen of a game in play: what to do, the time, the players and the chat, around the game's stage. */
export function GameFrame(props: GameFrameProps) {
  const { prompt, headline, progress, stage = "page", markOf, chat = <Chat />, children } = props;
  const { game, you } = useRoom();
  const frame = useVisibleArea();
  const scene = useTurningPages<HTMLDivElement>(you.role === "screen" && stage === "page");
  const [chatting, setChatting] = useState(false);
  const fold = useChatFold(stage === "easel" && you.playing, !!props.watched);
  useChatMark(fold.folded);
  useAnnouncement(prompt);
  useStrayTyping(frame, stage !== "page");
  if (!game) return null;

  return (
    <div ref={frame} className={styles.frame}>
      <main
        className={styles.grid}
        data-stage={stage}
        data-game={game.kind}
        data-phase={game.phase}
        data-headline={!!headline}
        data-players={!props.showsPlayers}
        data-roomy={fold.folded}
        data-chatting={chatting}
      >
        <header className={styles.bar}>
          <div className={styles.time}>
            <Timer game={game} />
            <span>{progress}</span>
          </div>
          <div className={styles.now}>
            <h1
              className={headline ? styles.prompt : styles.headline}
              data-long={prompt.length > LONG_PROMPT}
            >
              {prompt}
            </h1>
            {headline && <div className={styles.headline}>{headline}</div>}
          </div>
          <div className={styles.tools}>
            <div className={styles.spare}>
              {you.host && <HostControls compact />}
              {you.role !== "screen" && <MuteButton />}
            </div>
            {fold.button}
            <CoverButton />
            {you.role === "screen" ? <JoinCorner /> : <RoomMenu />}
          </div>
        </header>
        <div className={styles.stage}>
          <div ref={scene} className={styles.scene} inert={game.paused !== null}>
            {children}
          </div>
          {game.paused && <PauseBanner game={game} />}
          <RisingReactions />
          <OfflineSpot />
        </div>
        {!props.showsPlayers && (
          <div className={styles.players}>
            {props.board ?? <Leaderboard markOf={markOf} />}
            <span className={styles.progress}>{progress}</span>
          </div>
        )}
        <div className={styles.chat} onFocus={() => setChatting(true)} onBlur={() => setChatting(false)}>
          <Standby game={game} />
          <div className={styles.talk} hidden={fold.folded}>
            {chat}
          </div>
        </div>
      </main>
    </div>
  );
}
