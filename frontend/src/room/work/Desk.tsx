import type { ComponentProps, ReactNode } from "react";

import { Easel } from "../../canvas/easel/Easel";
import { isBlank } from "../../canvas/paint/inspect";
import type { Game } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { widthInLetters } from "../../ui/language/letters";
import { useAnnouncement } from "../../ui/messages";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { verbatim } from "../../ui/translator/verbatim";
import { useRoom } from "../context";
import { GameFrame } from "../frame/GameFrame";
import styles from "./Desk.module.css";
import { HandIn } from "./HandIn";
import { useFollowedSheet } from "./useFollowedSheet";

/** More letters than fit two lines beside the button on a phone. */
const LONG_BRIEF = 44;

/** A GameFrame whose `easel` stage has room for a Desk. */
export function DeskFrame(props: ComponentProps<typeof GameFrame>) {
  return (
    <div className={styles.frame}>
      <GameFrame {...props} />
    </div>
  );
}

interface Props extends Pick<ComponentProps<typeof Easel>, "label" | "overlay" | "base"> {
  game: Game;
  done: boolean;
  /** What to draw, in the room's language. Without it, the `tip` shows. */
  brief: string | null;
  tip?: string;
  /** What follows from handing in nothing. */
  ifEmpty: string;
  /** Nothing can be drawn or handed in yet. */
  held?: boolean;
  /** Buttons beside the brief. */
  children?: ReactNode;
}

/** This seat's own sheet in a step in which all draw at once, under what to draw and Done. */
export function Desk({ game, done, brief, tip = "", ifEmpty, held, children, ...easel }: Props) {
  const lang = useRoomLanguage();
  const { move } = useRoom();
  const { sheet, ready } = useFollowedSheet(game);
  const maxBytes = useAbout()?.limits.max_ink_bytes;
  useAnnouncement(brief && verbatim(brief));

  return (
    <div className={styles.drawing}>
      <div className={styles.brief}>
        <p
          dir="auto"
          translate={brief ? "no" : "yes"}
          lang={brief ? lang : undefined}
          data-testid="brief"
          data-tip={!brief}
          data-long={widthInLetters(brief ?? tip) > LONG_BRIEF}
        >
          {brief ?? tip}
        </p>
        {children}
        {!held && (
          <HandIn
            done={done}
            isEmpty={() => isBlank(sheet)}
            ifEmpty={ifEmpty}
            onHandIn={() => move({ move: "done" })}
          />
        )}
      </div>
      <Easel {...easel} sheet={sheet} drawing={ready && !done && !held && !game.paused} maxBytes={maxBytes} />
    </div>
  );
}
