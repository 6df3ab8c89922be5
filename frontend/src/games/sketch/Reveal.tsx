import { useTranslation } from "react-i18next";

import type { SketchView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Avatar } from "../../ui/Avatar";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import styles from "./Play.module.css";

const SHOWN = 6;

/** A label at the foot of the picture, which stays in sight: now everyone knows what it was meant to be. */
export function Reveal({ game }: { game: SketchView }) {
  const lang = useRoomLanguage();
  const { t } = useTranslation("sketch");
  const { nameOf } = useRoom();
  const { audience } = game;
  const earned = game.earned.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
  return (
    <div className={styles.reveal}>
      <h2 dir="auto" lang={lang}>
        {game.word}
      </h2>
      {earned.length === 0 && !audience?.right && <p>{t("nobody")}</p>}
      <ul>
        {earned.slice(0, SHOWN).map(({ seat, points }) => (
          <li key={seat}>
            <Avatar seat={seat} mood="happy" size="1.6em" />
            <bdi>{nameOf(seat)}</bdi>
            <b>+{points}</b>
          </li>
        ))}
      </ul>
      {!!audience?.of && <p>{t("audience", { share: audience.right / audience.of })}</p>}
    </div>
  );
}
