import { createElement, type CSSProperties, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Game } from "../../../net/protocol";
import { Avatar } from "../../../ui/Avatar";
import { playSound } from "../../../ui/device/sound";
import { useRoom } from "../../context";
import { GameBadge } from "../../game/GameBadge";
import { emblems, games } from "../../game/registry";
import { Tagline } from "../../game/Tagline";
import styles from "./OpeningTitle.module.css";

const TITLE_MS = 3800;
const LIFT_MS = 400;
const MOST_FACES = 32;
const NAMED_UP_TO = 8;

/** The game that this screen has just seen begin. One that was already on when it loaded or reconnected is not. */
function useBeginning(): [Game | null, (none: null) => void] {
  const { connection } = useRoom();
  const [begun, setBegun] = useState<Game | null>(null);
  useEffect(
    () =>
      connection.state.subscribe(({ view }, { view: before }) => {
        if (!view?.game || view.game.phase === "finished" || !before) return;
        const wasIdle = !before.game || before.game.phase === "finished";
        if (wasIdle && view.now - view.game.since < TITLE_MS) setBegun(view.game);
      }),
    [connection],
  );
  return [begun, setBegun];
}

function Title({ begun, onGone }: { begun: Game; onGone: (none: null) => void }) {
  const { t } = useTranslation(begun.kind);
  const { room, game } = useRoom();
  const [timeUp, setTimeUp] = useState(false);
  const lifting = timeUp || game?.step !== begun.step || !!game.paused;
  useEffect(() => {
    playSound("opening");
    const timer = setTimeout(() => setTimeUp(true), TITLE_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (!lifting) return;
    const timer = setTimeout(() => onGone(null), LIFT_MS);
    return () => clearTimeout(timer);
  }, [lifting, onGone]);

  const emblem = emblems.get(begun.kind);
  const cast = room.seats.filter((seat) => seat.playing).slice(0, MOST_FACES);
  return (
    <div
      className={styles.title}
      style={{ backgroundColor: games.find(({ kind }) => kind === begun.kind)?.colour }}
      data-opening={begun.kind}
      data-lifting={lifting}
      aria-hidden
    >
      <div className={styles.rays} />
      <div className={styles.emblem}>{emblem ? createElement(emblem) : <GameBadge kind={begun.kind} />}</div>
      <strong>{t("name")}</strong>
      <p>
        <Tagline {...begun} />
      </p>
      <ul data-named={cast.length <= NAMED_UP_TO}>
        {cast.map((seat, place) => (
          <li key={seat.id} style={{ "--turn": place / cast.length } as CSSProperties}>
            <Avatar seat={seat.id} mood="happy" />
            {cast.length <= NAMED_UP_TO && <bdi>{seat.name}</bdi>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/**
 * Covers the big screen alone, while the players take their first step on their own devices. Nothing waits for it, and it
 * lifts as soon as the game moves on.
 */
export function OpeningTitle() {
  const [begun, forget] = useBeginning();
  return begun && <Title key={begun.step} begun={begun} onGone={forget} />;
}
