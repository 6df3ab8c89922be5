import { Crown } from "lucide-react";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";

import type { Standing } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { fewNames } from "../../ui/language/languages";
import { longestWord, sizedFor } from "../../ui/language/letters";
import { useAnnouncement } from "../../ui/messages";
import { ComputerMark } from "../computers/ComputerMark";
import { byPlace } from "../frame/Leaderboard";
import { useTurningPages } from "../screen/useTurningPages";
import styles from "./Podium.module.css";

const STEPS = 3;
/** With more, a big screen keeps the steps in sight and turns the pages of the rest. */
const ROOMY_UP_TO = 5;

/** Below the place `lowest` only the reader is listed, with their points and no place. */
export function Podium({ seats, lowest, own }: { seats: Standing[]; lowest: number; own?: number }) {
  const { t } = useTranslation("room");
  const all = seats.filter((seat) => seat.place !== null).sort(byPlace);
  const ranked = all.filter((seat) => seat.place! <= lowest);
  const below = [...ranked.slice(STEPS), ...all.slice(ranked.length).filter((seat) => seat.id === own)];
  const winners = ranked.filter((seat) => seat.place === 1).map((seat) => seat.name);
  const allLevel = winners.length === all.length && winners.length > 1;
  const verdict = allLevel
    ? t("results.draw")
    : t("results.wins", { count: winners.length, names: fewNames(winners) });
  useAnnouncement(verdict);
  const paged = ranked.length > ROOMY_UP_TO && document.documentElement.classList.contains("big-screen");
  const rest = useTurningPages<HTMLOListElement>(paged);

  const allLetters = ranked
    .slice(0, STEPS)
    .reduce((sum, { name }) => sum + Math.max(10, longestWord(name)), 0);
  const place = (seat: Standing) => t("place", { count: seat.place!, ordinal: true });
  const points = (seat: Standing) => t("results.points", { count: seat.score });
  return (
    <section className={styles.podium} data-paged={paged} aria-label={t("results.standings")}>
      <h2 style={sizedFor(verdict)}>{verdict}</h2>
      <ol className={styles.steps} style={{ "--all-letters": allLetters } as CSSProperties}>
        {ranked.slice(0, STEPS).map((seat) => (
          <li key={seat.id} data-place={seat.place} style={sizedFor(seat.name)}>
            <div className={styles.stander}>
              {seat.place === 1 && <Crown className={styles.crown} aria-hidden />}
              <Avatar seat={seat.id} mood={seat.place === 1 ? "happy" : "calm"} />
              <bdi>
                {seat.name}
                <ComputerMark seat={seat} />
              </bdi>
            </div>
            <div className={styles.block}>
              <b>{place(seat)}</b>
              <data value={seat.score}>{points(seat)}</data>
            </div>
          </li>
        ))}
      </ol>
      {below.length > 0 && (
        <ol ref={rest} tabIndex={0} className={styles.rest}>
          {below.map((seat) => (
            <li key={seat.id} data-place={seat.place} style={sizedFor(seat.name)}>
              <b>{seat.place! <= lowest && place(seat)}</b>
              <Avatar seat={seat.id} />
              <bdi>
                {seat.name}
                <ComputerMark seat={seat} />
              </bdi>
              <data value={seat.score}>{points(seat)}</data>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
