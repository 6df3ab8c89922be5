import { useTranslation } from "react-i18next";

import { useRoom } from "../../../room/context";
import { Loop } from "../../../room/gallery/Loop";
import { Picture } from "../../../room/gallery/Picture";
import { useTurningPages } from "../../../room/screen/useTurningPages";
import { framesAmong } from "../modes";
import { Entry, type PageProps } from "./Conversation";
import styles from "./Film.module.css";

/** One picture that changes in place: drawn on at each beat, and then played through. Its steps lie beside it. */
export function Film({
  pieces,
  hearts,
  beat,
  length,
  speed,
  isLoop,
}: PageProps & { speed: number; isLoop?: boolean }) {
  const { t } = useTranslation("telephone");
  const strip = useTurningPages<HTMLOListElement>(useRoom().you.role === "screen" && !!isLoop);
  const sentences = pieces.filter(({ art }) => !art);
  const drawings = pieces.filter(({ art }) => art);
  const standing = drawings.filter(({ down }) => !down).map(({ art }) => art!);
  const frames = isLoop ? framesAmong(standing, ({ under }) => !!under) : standing;
  const newest = drawings.at(-1);
  return (
    <div className={styles.film} data-beat={beat}>
      <div className={styles.screen}>
        {sentences.map((piece) => (
          <Entry key={piece.id} piece={piece} hearts={hearts} />
        ))}
        <div className={styles.picture}>
          {beat > length
            ? frames.length > 0 && <Loop frames={frames} speed={speed} size="full" />
            : newest && <Picture key={newest.id} art={newest.art!} size="full" replay={0} />}
        </div>
      </div>
      <ol ref={strip} className={styles.strip} aria-label={t("album.notice")} tabIndex={0}>
        {drawings.map((piece) => (
          <li key={piece.id} ref={piece === newest && !isLoop ? showAtOnce : undefined}>
            <Entry piece={piece} hearts={hearts} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function showAtOnce(item: HTMLElement | null): void {
  item?.parentElement!.scrollTo(item.offsetLeft, item.offsetTop);
}
