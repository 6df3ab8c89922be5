import { Check, Eye } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { ShowdownDrawing, ShowdownView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Layout";
import { playSound } from "../../ui/device/sound";
import { Board, Card } from "./Card";
import styles from "./Stage.module.css";

/** A tap shows at once, and no second one counts until something else is offered. */
function usePick({ offered }: ShowdownView) {
  const { move } = useRoom();
  const offer = offered.map(({ piece }) => piece).join();
  const [tapped, setTapped] = useState<{ offer: string; piece: number }>();
  const chosen = tapped?.offer === offer ? tapped.piece : undefined;
  async function pick(piece: number) {
    if (chosen) return;
    setTapped({ offer, piece });
    playSound("pop");
    if (!(await move({ move: "pick", piece }))) setTapped(undefined);
  }
  return [chosen, pick] as const;
}

const stateOf = (piece: number, chosen?: number | null) =>
  !chosen ? undefined : piece === chosen ? "picked" : "passed";

export function Pair({ game }: { game: ShowdownView }) {
  const { t } = useTranslation("showdown");
  const [chosen, pick] = usePick(game);
  return (
    <>
      <Board count={2}>
        {game.offered.map((drawing, side) => (
          <Card
            key={side}
            drawing={drawing}
            number={side + 1}
            state={stateOf(drawing.piece, chosen)}
            onPick={() => void pick(drawing.piece)}
          />
        ))}
        <b className={styles.versus}>{t("versus")}</b>
      </Board>
      <Note role="status">{t("pairsLeft", { number: game.pairs_left })}</Note>
    </>
  );
}

export function Final({ game }: { game: ShowdownView }) {
  const { t } = useTranslation("showdown");
  const [tapped, pick] = usePick(game);
  const { finalists, offered, ready, waiting } = game;
  const chosen = tapped ?? game.picked;
  return (
    <>
      <Board count={finalists.length}>
        {finalists.map((drawing, at) => {
          const { piece } = drawing;
          const onPick = offered.some((each) => each.piece === piece) ? () => void pick(piece) : undefined;
          return (
            <Card
              key={piece}
              drawing={drawing}
              number={at + 1}
              replays
              state={stateOf(piece, chosen)}
              onPick={onPick}
            >
              {offered.length > 0 && !onPick && <b className={styles.tag}>{t("own")}</b>}
              {piece === chosen && (
                <b className={styles.tag}>
                  <Check size="1em" aria-hidden /> {t("picked")}
                </b>
              )}
            </Card>
          );
        })}
      </Board>
      <Note>{t("ready", { done: ready, all: ready + waiting })}</Note>
    </>
  );
}

export function Review({ game, wall }: { game: ShowdownView; wall: ShowdownDrawing[] }) {
  const { t } = useTranslation("showdown");
  const { send } = useRoom();
  return (
    <>
      <div className={styles.review}>
        {wall.map((drawing, at) => (
          <Card key={drawing.piece} drawing={drawing} number={at + 1} />
        ))}
      </div>
      <Button tone="primary" icon={Eye} onClick={() => send({ type: "skip", step: game.step })}>
        {t("goOn")}
      </Button>
    </>
  );
}
