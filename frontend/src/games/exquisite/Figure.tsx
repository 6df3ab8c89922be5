import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import type { ExquisiteFigure, Named } from "../../net/protocol";
import { useStill } from "../../room/gallery/stills";
import { Avatar } from "../../ui/Avatar";
import { Confetti } from "../../ui/Confetti";
import { sizedFor } from "../../ui/language/letters";
import { useAnnouncement } from "../../ui/messages";
import { playSound } from "../../ui/device/sound";
import { artOf, creditsOf } from "./figures";
import styles from "./Figure.module.css";

/** When the head, the body and the feet open, after their figure comes on. */
const OPENS_AFTER_MS = [1000, 3000, 5000];

/** A figure on the stage, unfolded as far as it is by the moment `now`. */
export function Figure({ figure, seats, now }: { figure: ExquisiteFigure; seats: Named[]; now: number }) {
  const { t } = useTranslation("exquisite");
  const credits = creditsOf(figure, seats);
  const art = artOf(figure, seats);
  const { url, failures } = useStill(art, "full");
  const open = url ? OPENS_AFTER_MS.filter((after) => now >= figure.unfolds + after).length : 0;
  const whole = open === credits.length;

  useAnnouncement(whole ? art.label : null);
  useEffect(() => {
    if (open > 0) playSound(whole ? "right" : "pop");
  }, [open, whole]);

  return (
    <>
      <ol className={styles.figure} data-figure={figure.figure} data-open={open}>
        {credits.map(({ role: part, seat, name }, place) => (
          <li key={part}>
            <div className={styles.place} aria-hidden>
              {failures > 0 && place === 1 ? t("gallery:failed") : part}
            </div>
            {place < open && (
              <>
                <div className={styles.leaf}>
                  <img src={url} alt="" style={{ objectPosition: `0 ${place * 50}%` }} />
                  {figure.parts[place]!.blank && <span>{t("blank")}</span>}
                </div>
                {seat !== null && (
                  <p className={styles.credit}>
                    <Avatar seat={seat} mood={whole ? "happy" : "calm"} />
                    <span>
                      <small>{part}</small> <bdi style={sizedFor(name)}>{name}</bdi>
                    </span>
                  </p>
                )}
              </>
            )}
          </li>
        ))}
      </ol>
      {whole && <Confetti />}
    </>
  );
}
