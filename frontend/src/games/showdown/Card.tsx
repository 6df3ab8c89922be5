import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";

import type { ShowdownFinalist } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Picture } from "../../room/gallery/Picture";
import { WipePiece } from "../../room/gallery/Pieces";
import { useRoomArt } from "../../room/gallery/useRoomArt";
import styles from "./Stage.module.css";

/** So many cards, as large as the stage lets them be. */
export function Board({
  count,
  captioned,
  children,
}: {
  count: number;
  captioned?: boolean;
  children: ReactNode;
}) {
  const across = Math.ceil(Math.sqrt(count));
  const grid = { "--across": across, "--down": Math.ceil(count / across) } as CSSProperties;
  return (
    <div className={styles.board}>
      <div style={grid} data-count={count} data-captioned={captioned}>
        {children}
      </div>
    </div>
  );
}

interface Props {
  drawing: ShowdownFinalist;
  /** Names it to someone who cannot see it. */
  number: number;
  replays?: boolean;
  onPick?: () => void;
  state?: "picked" | "passed";
  children?: ReactNode;
}

export function Card({ drawing: { piece, sheet, seat }, number, replays, onPick, state, children }: Props) {
  const { t } = useTranslation("showdown");
  const { nameOf } = useRoom();
  const art = useRoomArt()(sheet, t("drawing", { number }));
  const credits = [{ seat: seat ?? null, name: seat ? nameOf(seat) : t("someone"), made: { piece } }];
  return (
    <figure className={styles.card} data-state={state} data-piece={piece}>
      <Picture art={art} size={replays ? "full" : "half"} replay={replays ? 0 : undefined}>
        {onPick && <button type="button" className={styles.pick} aria-label={art.label} onClick={onPick} />}
      </Picture>
      <WipePiece piece={{ art, credits }} corner />
      {children}
    </figure>
  );
}
