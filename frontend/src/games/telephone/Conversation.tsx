import { ArrowRight } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";

import type { Hearts } from "../../net/protocol";
import type { Piece } from "../../room/gallery/exhibit";
import { Picture } from "../../room/gallery/Picture";
import { Turn } from "../../room/gallery/Pieces";
import { Confetti } from "../../ui/Confetti";
import { Dots } from "../../ui/Layout";
import styles from "./Album.module.css";

interface Props {
  pieces: Piece[];
  hearts: Hearts[];
}

function Entry({ piece, hearts, fresh }: Omit<Props, "pieces"> & { piece: Piece; fresh?: boolean }) {
  return (
    <Turn piece={piece} hearts={hearts}>
      {piece.art && <Picture art={piece.art} size="full" replay={fresh ? 0 : undefined} />}
    </Turn>
  );
}

function Ends({ pieces, hearts }: Props) {
  const { t } = useTranslation("telephone");
  return (
    <div className={styles.ends}>
      <section>
        <h2>{t("album.began")}</h2>
        <Entry piece={pieces[0]!} hearts={hearts} />
      </section>
      <ArrowRight aria-hidden />
      <section>
        <h2>{t("album.ended")}</h2>
        <Entry piece={pieces.at(-1)!} hearts={hearts} />
      </section>
    </div>
  );
}

/** A chain so far. It follows the newest entry, and can be scrolled back to give a late heart. */
export function Conversation({ pieces, hearts, beat, length }: Props & { beat: number; length: number }) {
  const { t } = useTranslation("telephone");
  const scroll = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // It is called once at the start, and again whenever the phone is turned.
    const list = scroll.current!;
    const resizes = new ResizeObserver(() => list.scrollTo({ top: list.scrollHeight }));
    resizes.observe(list);
    return () => resizes.disconnect();
  }, [beat]);
  return (
    <div ref={scroll} className={styles.scroll} role="group" aria-label={t("album.notice")} tabIndex={0}>
      <ol className={styles.conversation} data-beat={beat}>
        {pieces.map((piece, place) => (
          <li key={piece.id} data-drawing={!!piece.art}>
            <Entry piece={piece} hearts={hearts} fresh={place + 1 === beat} />
          </li>
        ))}
      </ol>
      {beat > length ? (
        <Ends pieces={pieces} hearts={hearts} />
      ) : (
        <p className={styles.more}>{beat < length && <Dots />}</p>
      )}
    </div>
  );
}

export function Favourites({ pieces, hearts }: Props) {
  const { t } = useTranslation("telephone");
  return (
    <>
      <div className={styles.favourites}>
        {pieces.map((piece) => (
          <section key={piece.id} data-drawing={!!piece.art}>
            <h2>{t(piece.art ? "album.bestDrawing" : "album.bestSentence")}</h2>
            <Entry piece={piece} hearts={hearts} fresh />
          </section>
        ))}
      </div>
      <Confetti />
    </>
  );
}
