import type { ReactNode } from "react";

import { useAnnouncement } from "../../ui/messages";
import { Chat } from "../chat/Chat";
import { useRoom } from "../context";
import { PauseBanner } from "../frame/PauseBanner";
import { RoomMenu } from "../menu/RoomMenu";
import { RisingReactions } from "../reactions/RisingReactions";
import styles from "./Theatre.module.css";

interface Props {
  /** Where the show stands. A screen reader hears each change. */
  title: string;
  /** Buttons beside the title. */
  controls?: ReactNode;
  /** Shown over the chat where there is room. */
  aside?: ReactNode;
  /** On a big screen the stage takes the whole width, and the rest stands in a line under it. */
  wide?: boolean;
  /** What is on the stage. It can size itself by container queries. */
  children: ReactNode;
}

/** The whole screen while the room watches something together: a dark stage, and the chat. */
export function Theatre({ title, controls, aside, wide, children }: Props) {
  const room = useRoom();
  const game = room.game!;
  useAnnouncement(title);
  return (
    <main
      className={styles.theatre}
      data-stage={wide ? "page" : undefined}
      data-game={game.kind}
      data-phase={game.phase}
    >
      <header>
        <h1>{title}</h1>
        {controls}
        {room.you.role !== "screen" && <RoomMenu />}
      </header>
      <div className={styles.stage}>
        {children}
        {game.paused && <PauseBanner game={game} />}
        <RisingReactions />
      </div>
      <div className={styles.aside}>{aside}</div>
      <div className={styles.chat}>
        <Chat />
      </div>
    </main>
  );
}
