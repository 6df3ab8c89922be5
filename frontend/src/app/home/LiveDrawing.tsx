import { Check } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { useTranslation } from "react-i18next";

import { Avatar } from "../../ui/Avatar";
import styles from "./LiveDrawing.module.css";
import { usePictures } from "./usePictures";

/** A few pictures are drawn and guessed, and the last one stays. With reduced motion the first is simply there. */
export function LiveDrawing() {
  const { language } = useTranslation().i18n;
  const scenes = usePictures(`scenes ${language}`, async () => (await import("./scenes")).scenesIn(language));
  const [round, setRound] = useState(0);
  const scene = scenes?.[round];
  return (
    <div className={styles.table} aria-hidden>
      <div className={styles.paper}>
        {scene && (
          <svg
            key={round}
            viewBox="-4 -4 108 108"
            onAnimationEnd={(event) =>
              event.target === event.currentTarget && scenes[round + 1] && setRound(round + 1)
            }
          >
            <g className={styles.shapes} fill={scene.colour}>
              {scene.shapes.map((path) => (
                <path key={path} d={path} />
              ))}
            </g>
            {scene.strokes.map(({ path, from, share }) => (
              <path
                key={path}
                d={path}
                pathLength={1}
                className={styles.stroke}
                style={{ "--from": from, "--share": share } as CSSProperties}
              />
            ))}
          </svg>
        )}
      </div>
      <div className={styles.wrong}>
        {scene && <p key={round}>{scene.wrong}</p>}
        <Avatar seat={2} />
      </div>
      <div className={styles.right}>
        {scene && (
          <p key={round}>
            <Check size="1em" strokeWidth={3} />
            {scene.right}
          </p>
        )}
        <Avatar seat={1} />
      </div>
    </div>
  );
}
