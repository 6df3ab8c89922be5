import { type RefObject, useEffect, useRef } from "react";
import styles from "./Easel.module.css";

interface Props {
  canvas: RefObject<HTMLCanvasElement | null>;
  /** The nib's width as a share of the sheet's. */
  share: number;
}

/** A ring round a mouse or stylus that shows how wide its line will be. */
export function NibOutline({ canvas, share }: Props) {
  const outline = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const ring = outline.current;
    const target = canvas.current;
    if (!ring || !target) return;
    const follow = (event: PointerEvent) => {
      ring.style.translate = `${event.offsetX}px ${event.offsetY}px`;
      ring.style.opacity = event.type === "pointerleave" || event.pointerType === "touch" ? "0" : "1";
    };
    target.addEventListener("pointermove", follow);
    target.addEventListener("pointerleave", follow);
    return () => {
      target.removeEventListener("pointermove", follow);
      target.removeEventListener("pointerleave", follow);
    };
  }, [canvas]);

  return <div ref={outline} className={styles.nib} style={{ width: `${share * 100}%` }} />;
}
