import { useTranslation } from "react-i18next";

import type { Named, WhoAmIView } from "../../net/protocol";
import type { SummaryProps } from "../../room/game/contract";
import { Outcome } from "../../room/results/Outcome";
import { Confetti } from "../../ui/Confetti";
import { Card, Note } from "../../ui/Layout";
import { sizedFor } from "../../ui/language/letters";
import { useAnnouncement } from "../../ui/messages";
import { Face } from "./Face";
import styles from "./Summary.module.css";
import { Turns } from "./Turns";

const namesOf = (seats: Named[]) => (id: number) => seats.find((seat) => seat.id === id)?.name ?? "";

export function Finale({ game, seats }: SummaryProps<WhoAmIView>) {
  const { t } = useTranslation("who_am_i", { keyPrefix: "summary" });
  const winner = game.notes.find((note) => note.place === 1);
  const headline = winner ? t("winner", { name: namesOf(seats)(winner.seat) }) : t("nobody");
  useAnnouncement(headline);
  return (
    <>
      <Outcome game={game} seats={[]} />
      <div className={styles.finale}>
        {winner && <Face note={winner} />}
        <h2 style={sizedFor(headline)}>{headline}</h2>
      </div>
      {winner && <Confetti />}
    </>
  );
}

/** Each player's character, place and turns, and the way that they got there. */
export function Summary({ game, seats }: SummaryProps<WhoAmIView>) {
  const { t } = useTranslation("who_am_i");
  const nameOf = namesOf(seats);
  const last = game.notes.length + 1;
  const notes = [...game.notes].sort((a, b) => (a.place ?? last) - (b.place ?? last));
  return (
    <section className={styles.summary} aria-label={t("summary.title")}>
      <h2>{t("summary.title")}</h2>
      {game.topic && <Note>{t("topic", { topic: game.topic })}</Note>}
      <div className={styles.players}>
        {notes.map((note) => (
          <Card key={note.seat} aria-label={nameOf(note.seat)}>
            <header>
              <Face note={note} />
              <div>
                <h3 style={sizedFor(nameOf(note.seat))}>
                  <bdi>{nameOf(note.seat)}</bdi>
                </h3>
                <p>{note.place ? t("place", { count: note.place, ordinal: true }) : t("summary.unplaced")}</p>
                <Note>{t("summary.turns", { count: note.turns })}</Note>
              </div>
            </header>
            <Turns turns={game.history.filter((turn) => turn.seat === note.seat)} nameOf={nameOf} />
          </Card>
        ))}
      </div>
    </section>
  );
}
