import styles from "./GameBadge.module.css";
import { games } from "./registry";

export function GameBadge({ kind }: { kind: string }) {
  const game = games.find((entry) => entry.kind === kind);
  if (!game) return null;
  return (
    <span className={styles.badge} style={{ background: game.colour }}>
      <game.icon size="58%" strokeWidth={2.2} aria-hidden />
    </span>
  );
}
