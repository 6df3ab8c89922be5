import { seatColour } from "../../../ui/Avatar";
import { Dots } from "../../../ui/Layout";
import { useRoomLanguage } from "../../../ui/language/roomLanguage";
import { Heart } from "../../../room/gallery/Heart";
import { WipePiece } from "../../../room/gallery/Pieces";
import { Signature } from "../../../room/gallery/Signature";
import { Following, type PageProps } from "./Conversation";
import styles from "./Story.module.css";

/** One page of a book, which grows by a sentence at each beat. */
export function Story({ pieces, hearts, beat, length }: PageProps) {
  const lang = useRoomLanguage();
  return (
    <Following beat={beat}>
      <ol className={styles.story} data-beat={beat}>
        {pieces.map((piece) => (
          <li key={piece.id} data-piece={piece.id} style={{ borderColor: seatColour(piece.maker ?? 0) }}>
            <blockquote lang={lang} dir="auto" translate="no">
              {piece.text}
            </blockquote>
            <Signature {...piece.credits[0]!} />
            {!piece.down && (
              <span>
                <WipePiece piece={piece} />
                <Heart piece={piece} hearts={hearts} />
              </span>
            )}
          </li>
        ))}
        {beat < length && (
          <li aria-hidden className={styles.more}>
            <Dots />
          </li>
        )}
      </ol>
    </Following>
  );
}
