import { ArrowRight } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";

import type { Hearts } from "../../../net/protocol";
import type { Piece } from "../../../room/gallery/exhibit";
import { Picture } from "../../../room/gallery/Picture";
import { Turn } from "../../../room/gallery/Pieces";
import { Confetti } from "../../../ui/Confetti";
import { Dots } from "../../../ui/Layout";
import styles from "./Album.module.css";

/** A chain as far as the album has come. Past `length`, the beat shows it as a whole. */
export interface PageProps {
  pieces: Piece[];
  hearts: Hearts[];
  beat: number;
  length: number;
}

export function Entry({ piece, hearts, fresh }: { piece: Piece; hearts: Hearts[]; fresh?: boolean }) {
  return (
    <Turn piece={piece} hearts={hearts}>
      {piece.art && <Picture art={piece.art} size="full" replay={fresh ? 0 : undefined} />}
    </Turn>
  );
}

/** It follows the newest entry, and can be scrolled back to give a late heart. */
export function Following({ beat, children }: { beat: number; children: ReactNode }) {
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
      {children}
    </div>
  );
}

function Ends({ pieces, hearts }: PageProps) {
  const { t } = useTranslation("telephone");
  return (
    <div className={styles.ends}>
      <section data-drawing={!!pieces[0]!.art}>
        <h2>{t("album.began")}</h2>
        <Entry piece={pieces[0]!} hearts={hearts} />
      </section>
      <ArrowRight aria-hidden />
      <section data-drawing={!!pieces.at(-1)!.art}>
        <h2>{t("album.ended")}</h2>
        <Entry piece={pieces.at(-1)!} hearts={hearts} />
      </section>
    </div>
  );
}

/** What everyone made of one question, or of one beginning. */
function Together({ pieces, hearts }: PageProps) {
  const drawings = pieces.filter(({ art }) => art).length || 1;
  const rows = Math.round(Math.sqrt(drawings / 1.5));
  const grid = {
    "--square": Math.ceil(Math.sqrt(drawings)),
    "--wide-down": rows,
    "--wide-across": Math.ceil(drawings / rows),
    "--asked": Number(!pieces[0]?.art),
  };
  return (
    <ol className={styles.together} style={grid as CSSProperties}>
      {pieces.map((piece) => (
        <li key={piece.id} data-drawing={!!piece.art}>
          <Entry piece={piece} hearts={hearts} />
        </li>
      ))}
    </ol>
  );
}

export function Conversation({ together, ...page }: PageProps & { together: boolean }) {
  const { pieces, hearts, beat, length } = page;
  if (together && beat > length) {
    return (
      <Following key="whole" beat={0}>
        <Together {...page} />
      </Following>
    );
  }
  return (
    <Following beat={beat}>
      <ol className={styles.conversation} data-beat={beat} data-together={together}>
        {pieces.map((piece, place) => (
          <li key={piece.id} data-drawing={!!piece.art}>
            <Entry piece={piece} hearts={hearts} fresh={place + 1 === beat} />
          </li>
        ))}
      </ol>
      {beat > length ? <Ends {...page} /> : <p className={styles.more}>{beat < length && <Dots />}</p>}
    </Following>
  );
}

export function Favourites({ pieces, hearts }: PageProps) {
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
