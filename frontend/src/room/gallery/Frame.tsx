import { Maximize2 } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { Hearts } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Layout";
import { mayMove } from "../../ui/device/motion";
import { PlayBadge } from "../../ui/PlayBadge";
import type { Exhibit, Piece } from "./exhibit";
import styles from "./Gallery.module.css";
import { Loop } from "./Loop";
import { Picture } from "./Picture";
import { Captioned, Rosette, Turn } from "./Pieces";

interface FrameProps {
  exhibit: Exhibit;
  hearts: Hearts[];
  favourites: Piece[];
  onOpen: () => void;
}

/** A loop hangs as one moving picture. Its frames, with their hearts, are in its close-up. */
function LoopFrame({ exhibit: { title, pieces, loop }, favourites, onOpen }: FrameProps) {
  return (
    <li className={styles.frame}>
      <Loop frames={loop!.frames} speed={mayMove() ? loop!.speed : 0}>
        <button type="button" className={styles.open} aria-label={title} onClick={onOpen}>
          <PlayBadge />
        </button>
      </Loop>
      {pieces.some((piece) => favourites.includes(piece)) && <Rosette />}
      <Note>{title}</Note>
    </li>
  );
}

export function Frame(props: FrameProps) {
  return props.exhibit.loop ? <LoopFrame {...props} /> : <StillFrame {...props} />;
}

function StillFrame({ exhibit: { pieces, notes = [], rank }, hearts, favourites, onOpen }: FrameProps) {
  const { t } = useTranslation("gallery");
  const Shown = pieces.length === 1 && pieces[0]!.art ? Captioned : Turn;
  return (
    <li className={styles.frame}>
      {rank && <b className={styles.rank}>{rank}</b>}
      {pieces.map((piece) => (
        <Shown
          key={piece.id}
          piece={piece}
          hearts={hearts}
          hung
          favourite={favourites.some(({ id }) => id === piece.id)}
        >
          {piece.art && (
            <Picture art={piece.art}>
              <button type="button" className={styles.open} aria-label={piece.art.label} onClick={onOpen}>
                <PlayBadge />
              </button>
            </Picture>
          )}
        </Shown>
      ))}
      {!pieces.some(({ art }) => art) && (
        <Button size="small" icon={Maximize2} className={styles.openText} onClick={onOpen}>
          {t("open")}
        </Button>
      )}
      {notes.map((note) => (
        <Note key={note}>{note}</Note>
      ))}
    </li>
  );
}
