import { Rabbit, Turtle } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import { IconButton } from "../../ui/Button";
import type { Size } from "./artwork";
import type { Artwork } from "./exhibit";
import styles from "./Loop.module.css";
import { Picture } from "./Picture";

const SPEEDS = [1, 2, 3, 4, 6, 8, 12];

interface Props {
  frames: Artwork[];
  /** Frames a second. At 0 it stands still. */
  speed: number;
  size?: Size;
  /** Lies over it. */
  children?: ReactNode;
}

/** Pictures shown in one place, one after another, round and round. */
export function Loop({ frames, speed, size, children }: Props) {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (!speed) return;
    const timer = setInterval(() => setTicks((before) => before + 1), 1000 / speed);
    return () => clearInterval(timer);
  }, [speed]);
  const shown = ticks % frames.length;
  return (
    <div className={styles.loop} data-frame={shown}>
      {frames.map((art, place) => (
        <div key={place} data-on={place === shown} aria-hidden={place > 0}>
          <Picture art={art} size={size} />
        </div>
      ))}
      {children}
    </div>
  );
}

export function SpeedButtons({ speed, onChange }: { speed: number; onChange: (speed: number) => void }) {
  const { t } = useTranslation("gallery");
  const [slower, faster] = [SPEEDS.findLast((each) => each < speed), SPEEDS.find((each) => each > speed)];
  return (
    <span className={styles.speed} data-repeats>
      <IconButton icon={Turtle} label={t("slower")} disabled={!slower} onClick={() => onChange(slower!)} />
      <IconButton icon={Rabbit} label={t("faster")} disabled={!faster} onClick={() => onChange(faster!)} />
    </span>
  );
}
