import { Heart as HeartIcon } from "lucide-react";
import { use } from "react";
import { useTranslation } from "react-i18next";

import type { Hearts } from "../../net/protocol";
import { playSound } from "../../ui/device/sound";
import { ConnectionContext, useRoom } from "../context";
import { admirersOf, type Piece } from "./exhibit";
import styles from "./Heart.module.css";

function Count({ count }: { count: number }) {
  const { t } = useTranslation("gallery");
  if (count === 0) return null;
  return (
    <span className={styles.heart} role="img" aria-label={t("hearts", { count })}>
      <HeartIcon key={count} aria-hidden /> {count}
    </span>
  );
}

function Giving({ piece, admirers }: { piece: Piece; admirers: number[] }) {
  const { t } = useTranslation("gallery");
  const { you, game, send } = useRoom();
  const count = admirers.length;
  if (you.role === "screen" || piece.maker === you.seat) return <Count count={count} />;

  const given = admirers.includes(you.seat);
  function toggle() {
    if (!given) playSound("pop");
    void send({ type: "heart", step: game!.step, piece: piece.id, given: !given });
  }
  return (
    <button
      type="button"
      className={styles.heart}
      aria-pressed={given}
      aria-label={`${t("give")}. ${t("hearts", { count })}`}
      title={t("give")}
      onClick={toggle}
    >
      <HeartIcon key={count} aria-hidden /> {count || ""}
    </button>
  );
}

/** A piece's hearts. In the room it gives one, or takes it back. */
export function Heart({ piece, hearts }: { piece: Piece; hearts: Hearts[] }) {
  const inRoom = use(ConnectionContext) !== null;
  const admirers = admirersOf(piece.id, hearts);
  return inRoom ? <Giving piece={piece} admirers={admirers} /> : <Count count={admirers.length} />;
}
