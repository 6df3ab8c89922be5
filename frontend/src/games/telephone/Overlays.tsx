/** What lies over a drawer's sheet, and is no part of it. */
import { useEffect, useEffectEvent } from "react";

import type { TelephoneView } from "../../net/protocol";
import { useRoom, useSecondsUntil } from "../../room/context";
import type { Artwork } from "../../room/gallery/exhibit";
import { Picture } from "../../room/gallery/Picture";
import { useStill } from "../../room/gallery/stills";
import styles from "./Task.module.css";

/** The original, whose seconds begin once it has been painted. */
export function Glimpse({ game, art }: { game: TelephoneView; art: Artwork }) {
  const { move } = useRoom();
  const seconds = useSecondsUntil(game.seen ? game.look_ends : null);
  const isDue = !!useStill(art, "full").url && !game.seen && !game.paused;
  const report = useEffectEvent(() => void move({ move: "seen" }));
  useEffect(() => {
    if (isDue) report();
  }, [isDue]);
  return (
    <>
      <Picture art={art} size="full" />
      {game.seen && <b className={styles.countdown}>{seconds}</b>}
    </>
  );
}

export function Ghost({ art }: { art: Artwork }) {
  const { url } = useStill(art, "full");
  return url && <img className={styles.ghost} src={url} alt={art.label} draggable={false} />;
}

export function Tear({ third }: { third: number }) {
  return <div className={styles.tear} style={{ left: `${(100 * third) / 3}%` }} />;
}
