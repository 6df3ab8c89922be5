import { useTranslation } from "react-i18next";

import type { SketchView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { fewNames } from "../../ui/language/languages";
import styles from "./Teams.module.css";
import { inColourOf, TeamTag } from "./TeamTag";

/** Which team you are in, and with whom. */
export function Teammates({ game }: { game: SketchView }) {
  const { t } = useTranslation("sketch");
  const { you, nameOf } = useRoom();
  const mine = game.teams?.find(({ seats }) => seats.includes(you.seat));
  if (!mine || game.settings.sides !== "teams") return null;
  return (
    <p className={styles.mates} style={inColourOf(mine.team)}>
      <TeamTag badge={mine.team} /> {t("team.mates", { names: fewNames(mine.seats.map(nameOf)) })}
    </p>
  );
}
