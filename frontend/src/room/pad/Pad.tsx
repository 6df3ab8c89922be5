import clsx from "clsx";
import { Check, Pencil } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Card, Note } from "../../ui/Layout";
import { useRoom } from "../context";
import { Wipe } from "../gallery/Wipe";
import { Layers } from "./Layers";
import styles from "./Pad.module.css";
import { PadEasel } from "./PadEasel";

/** Until its owner asks for the pen, a finger on the pad scrolls the lobby. */
export function Pad({ className }: { className?: string }) {
  const { t } = useTranslation("pad");
  const { connection, room, you, send, nameOf } = useRoom();
  const [wantsPen, setWantsPen] = useState(false);
  const [pickedId, setPickedId] = useState<number>();
  if (!room.pad) return null;

  const doodles = room.doodles ?? [];
  const picked = doodles.find(({ id }) => id === pickedId);
  const doomed = picked ? [picked] : doodles;
  const own = wantsPen ? doodles.find(({ seat }) => seat === you.seat) : undefined;
  const ink = own && connection.pad.of(own.id);
  const layers = <Layers doodles={doodles.filter((doodle) => doodle !== own)} picked={picked} />;
  const takePen = () => send({ type: "doodle" }).then(setWantsPen);

  return (
    <Card
      className={clsx(styles.pad, className)}
      aria-label={t("title")}
      data-drawing={!!ink}
      data-guest={!you.host}
    >
      <header>
        <h2>{t("title")}</h2>
        <Wipe credits={doomed.map(({ id, seat }) => ({ seat, name: nameOf(seat), made: { sheet: id } }))}>
          <div className={styles.doomed}>
            <Layers doodles={doomed} />
          </div>
        </Wipe>
        {ink ? (
          <Button key="stop" size="small" icon={Check} onClick={() => setWantsPen(false)}>
            {t("stop")}
          </Button>
        ) : (
          <Button key="start" size="small" icon={Pencil} onClick={takePen}>
            {t("start")}
          </Button>
        )}
      </header>
      {ink ? (
        <PadEasel ink={ink} maxBytes={own.most_bytes}>
          {layers}
        </PadEasel>
      ) : (
        <div className={styles.paper} role="img" aria-label={t("title")} onClick={takePen}>
          {layers}
        </div>
      )}
      <div className={styles.hands}>
        {doodles.length === 0 && <Note>{t("empty")}</Note>}
        {doodles.map(({ id, seat }) => (
          <button
            key={id}
            type="button"
            aria-label={t("whose", { name: nameOf(seat) })}
            aria-pressed={id === pickedId}
            onClick={() => setPickedId(id === pickedId ? undefined : id)}
          >
            <Avatar seat={seat} />
            <bdi>{nameOf(seat)}</bdi>
          </button>
        ))}
      </div>
    </Card>
  );
}
