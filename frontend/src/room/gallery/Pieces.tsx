import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import type { Hearts } from "../../net/protocol";
import { seatColour } from "../../ui/Avatar";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import type { Credit, Piece } from "./exhibit";
import { Heart } from "./Heart";
import { Picture } from "./Picture";
import styles from "./Pieces.module.css";
import { Signature } from "./Signature";
import { Wipe } from "./Wipe";

export function Bubble({ text, seat }: { text: string | undefined; seat: number | null }) {
  const lang = useRoomLanguage();
  return (
    <blockquote
      lang={lang}
      dir="auto"
      className={styles.bubble}
      style={{ background: seatColour(seat ?? 0) }}
    >
      {text}
    </blockquote>
  );
}

/** The host's button for taking this piece down. */
export function WipePiece({
  piece: { art, text, credits },
  corner,
}: {
  piece: Omit<Piece, "id" | "maker">;
  corner?: boolean;
}) {
  return (
    <Wipe credits={credits} isText={!art} corner={corner}>
      {art ? <Picture art={art} /> : <Bubble text={text} seat={credits[0]?.seat ?? null} />}
    </Wipe>
  );
}

function Actions({ piece, hearts, hung }: PieceProps) {
  return (
    !piece.down && (
      <span className={styles.actions}>
        {!hung && <WipePiece piece={piece} />}
        <Heart piece={piece} hearts={hearts} />
      </span>
    )
  );
}

export function Credits({ credits }: { credits: Credit[] }) {
  if (!credits[0]?.role) return credits.map((credit) => <Signature key={credit.seat} {...credit} />);
  return (
    <dl className={styles.roles}>
      {credits.map((credit) => (
        <div key={credit.role}>
          <dt>{credit.role}</dt>
          <dd>
            <Signature {...credit} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Rosette() {
  const { t } = useTranslation("gallery");
  return (
    <strong className={styles.rosette}>
      <Trophy size="1em" aria-hidden /> {t("favourite")}
    </strong>
  );
}

interface PieceProps {
  piece: Piece;
  hearts: Hearts[];
  favourite?: boolean;
  /** On a gallery's wall, where the host takes a piece down from its close-up. */
  hung?: boolean;
  /** Its picture, if it is one. */
  children?: ReactNode;
}

/** A picture with its word and artists under it. */
export function Captioned({ piece, hearts, favourite, hung, children }: PieceProps) {
  const lang = useRoomLanguage();
  return (
    <figure className={styles.piece}>
      {children}
      {favourite && <Rosette />}
      <figcaption className={styles.caption}>
        <div>
          {piece.text && (
            <h3 lang={lang} dir="auto">
              {piece.text}
            </h3>
          )}
          <Credits credits={piece.credits} />
        </div>
        <Actions piece={piece} hearts={hearts} hung={hung} />
      </figcaption>
    </figure>
  );
}

/** One turn of a conversation: who spoke, and their sentence in a bubble or their picture. */
export function Turn({ piece, hearts, favourite, hung, children }: PieceProps) {
  return (
    <figure className={styles.piece} data-piece={piece.id}>
      <figcaption className={styles.speaker}>
        <Credits credits={piece.credits} />
        <Actions piece={piece} hearts={hearts} hung={hung} />
      </figcaption>
      <div className={styles.said} data-drawing={!!piece.art} data-favourite={favourite}>
        {children ?? <Bubble text={piece.text} seat={piece.credits[0]?.seat ?? null} />}
        {favourite && <Rosette />}
      </div>
    </figure>
  );
}
