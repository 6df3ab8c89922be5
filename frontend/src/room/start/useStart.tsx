import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { useRoom } from "../context";
import { useScreens } from "../game/registry";
import { useEstimate } from "./Estimate";

const SHORT_MINUTES = 20;

function LongGame({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation("start");
  const { room, you, send } = useRoom();
  const { game } = room.setup;
  const shorter = useScreens(game).lasting?.(SHORT_MINUTES);
  const start = (settings?: Record<string, unknown>) => send({ type: "start", game, settings }).then(onClose);
  return (
    <Dialog title={useEstimate().text ?? ""} onClose={onClose}>
      <p>{t(you.host ? "long.host" : "long.guest")}</p>
      <DialogActions>
        {you.host && shorter && (
          <Button tone="primary" onClick={() => start(shorter)}>
            {t("long.shorten", { minutes: SHORT_MINUTES })}
          </Button>
        )}
        <Button onClick={() => start()}>{t("long.anyway")}</Button>
      </DialogActions>
    </Dialog>
  );
}

/** Starts the game that is set up. A long one is asked about first: render the `question`. */
export function useStart(): { start: () => void; question: ReactNode; mayStart: boolean } {
  const { room, you, send } = useRoom();
  const { isLong } = useEstimate();
  const [asking, setAsking] = useState(false);
  return {
    mayStart: you.host || (you.role === "player" && !room.host_starts),
    start: () => (isLong ? setAsking(true) : void send({ type: "start" })),
    question: asking && (
      <Suspense>
        <LongGame onClose={() => setAsking(false)} />
      </Suspense>
    ),
  };
}
