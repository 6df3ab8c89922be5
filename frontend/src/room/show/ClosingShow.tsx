import { FastForward } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "../../ui/Button";
import { useTitleNotice } from "../../ui/device/title";
import { useRoom, useSecondsUntil } from "../context";
import type { Artwork, Credit } from "../gallery/exhibit";
import { Picture } from "../gallery/Picture";
import { WipePiece } from "../gallery/Pieces";
import { useStill } from "../gallery/stills";
import { Theatre } from "./Theatre";
import styles from "./Theatre.module.css";

/** Its times are from `show_cue`. In a big room, some acts get none. */
export interface Act {
  begins: number;
  ends: number;
  art: Artwork;
  credits: Credit[];
  /** What is on the stage at a moment of the server's time. */
  perform: (now: number) => ReactNode;
}

interface Props {
  acts: Act[];
  /** The title before the first act. */
  overture: string;
  titleOf: (place: number, all: number) => string;
}

function Performance({
  acts,
  overture,
  titleOf,
  now,
  onLeave,
}: Props & { now: number; onLeave: () => void }) {
  const { t } = useTranslation("show");
  const { you } = useRoom();
  const place = acts.findIndex(({ ends }) => now < ends);
  const act = acts[place]!;
  useStill((acts[place + 1] ?? act).art, "full");
  useTitleNotice(overture);

  const lineUp = acts.map(({ art }, other) => (
    <div key={other} data-on={other === place} style={{ aspectRatio: `${art.width} / ${art.height}` }}>
      {other < place && <Picture art={art} size="full" />}
    </div>
  ));
  return (
    <Theatre
      title={now < act.begins ? overture : titleOf(place + 1, acts.length)}
      controls={
        you.role !== "screen" && (
          <>
            {now >= act.begins && <WipePiece piece={act} />}
            <Button size="small" icon={FastForward} onClick={onLeave}>
              {t("seeAll")}
            </Button>
          </>
        )
      }
      aside={
        <div className={styles.lineUp} data-crowded={acts.length > 10} inert>
          {lineUp}
        </div>
      }
    >
      {act.perform(now)}
    </Theatre>
  );
}

/**
 * Holds back its children, the results, until the show is over or this viewer has seen enough. Every screen reads its
 * place off the server's clock, so all are in step, even after a reload.
 */
export function ClosingShow({ children, ...show }: Props & { children: ReactNode }) {
  const [left, setLeft] = useState(false);
  const acts = show.acts.filter(({ begins, ends }) => begins < ends);
  const end = acts.at(-1)?.ends ?? 0;
  const secondsLeft = useSecondsUntil(left ? null : end);
  if (!secondsLeft) return children;
  return <Performance {...show} acts={acts} now={end - secondsLeft * 1000} onLeave={() => setLeft(true)} />;
}
