import { ImageOff, RotateCw } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import useSWRImmutable from "swr/immutable";

import type { BasePicture } from "../../canvas/paint/painter";
import { Replay } from "../../canvas/show/Replay";
import { Button } from "../../ui/Button";
import { Dots } from "../../ui/Layout";
import { baseOf, fetchStrips, type Size, STRIP_MS } from "./artwork";
import type { Artwork } from "./exhibit";
import styles from "./Picture.module.css";
import { keyOf, loadStill, useStill } from "./stills";

function useIsNear() {
  const element = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)!.isIntersecting), {
      rootMargin: "50%",
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return [element, near] as const;
}

/** Blank paper over the finished picture, taken off each strip once its ink has played. */
function Redrawing({ art, onEnd }: { art: Artwork; onEnd?: () => void }) {
  const [drawn, setDrawn] = useState(0);
  // A base takes megabytes, so it is held here and not in the cache.
  const [base, setBase] = useState<BasePicture>();
  const { data: fetched, error } = useSWRImmutable(["strips", keyOf(art, "full")], () => fetchStrips(art));
  const loadBase = useEffectEvent(() => baseOf(art).then(setBase, () => setDrawn(art.inks.length)));
  useEffect(() => void loadBase(), []);
  const strips = base || !art.under?.length ? fetched : undefined;
  const hasNoInk = drawn < art.inks.length && (strips ? !strips[drawn] : !!error);

  function uncover() {
    setDrawn(drawn + 1);
    if (drawn + 1 === art.inks.length) onEnd?.();
  }
  const uncoverLater = useEffectEvent(uncover);
  useEffect(() => {
    if (!hasNoInk) return;
    const timer = setTimeout(() => uncoverLater(), STRIP_MS);
    return () => clearTimeout(timer);
  }, [hasNoInk, drawn]);

  return (
    <div className={styles.covers} data-drawn={drawn} aria-hidden>
      {art.inks.map((_, place) => (
        <div key={place} data-covered={place >= drawn}>
          {place === drawn && strips?.[place] && <Replay sheet={strips[place]} base={base} onEnd={uncover} />}
        </div>
      ))}
    </div>
  );
}

interface Props {
  art: Artwork;
  size?: Size;
  /** Draws it again stroke by stroke first. Each new value does so once more. */
  replay?: number;
  onReplayed?: () => void;
  /** Lies over the picture once it is there. */
  children?: ReactNode;
}

/** As wide as its parent. It is fetched when it nears the screen, and says so if that fails. */
export function Picture({ art, size = "half", replay, onReplayed, children }: Props) {
  const { t } = useTranslation("gallery");
  const [paper, near] = useIsNear();
  const { url, failures } = useStill(art, size, near);
  return (
    <div ref={paper} className={styles.paper} style={{ "--ratio": art.width / art.height } as CSSProperties}>
      {url ? (
        <>
          <img src={url} alt={art.label} draggable={false} />
          {replay !== undefined && <Redrawing key={replay} art={art} onEnd={onReplayed} />}
          {children}
        </>
      ) : (
        <div className={styles.missing}>
          {failures > 0 ? (
            <>
              <ImageOff aria-hidden />
              <p>{t("failed")}</p>
              <Button size="small" icon={RotateCw} onClick={() => loadStill(art, size)}>
                {t("retry")}
              </Button>
            </>
          ) : (
            <>
              {near && <Dots />}
              <p className={styles.inPrint}>{t("notYet")}</p>
            </>
          )}
        </div>
      )}
    </div>
  );
}
