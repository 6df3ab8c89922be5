import { Bird, Cat, Fish, Handshake, Turtle } from "lucide-react";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";

import type { SketchView } from "../../net/protocol";
import styles from "./Teams.module.css";

/** Stands for the one team of a game played all together. */
const EVERYONE = 0;
const ICONS = [Handshake, Cat, Fish, Turtle, Bird];
const COLOURS = ["--sun", "--coral", "--sky", "--mint", "--lilac"];

/** The key of a team's name, icon and colour. */
export function badgeOf(game: SketchView, team: number): number {
  return game.settings.sides === "together" ? EVERYONE : team;
}

/** A sprint's score is its drawer's own, so it goes by their name. */
export function sprinterOf(game: SketchView, seats: { id: number; name: string }[]): string | undefined {
  return game.settings.sprint ? seats.find(({ id }) => id === game.drawer)?.name : undefined;
}

export function inColourOf(badge: number): CSSProperties {
  return { "--team": `var(${COLOURS[badge]})` } as CSSProperties;
}

export function TeamTag({ badge, name }: { badge: number; name?: string }) {
  const { t } = useTranslation("sketch");
  const Icon = ICONS[badge]!;
  return (
    <span className={styles.tag}>
      <Icon size="1.15em" strokeWidth={2.5} aria-hidden />
      <span dir="auto">{name ?? t(`team.${badge}`)}</span>
    </span>
  );
}
