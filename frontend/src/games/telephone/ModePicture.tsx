import type { ReactNode } from "react";

import styles from "./ModeCards.module.css";
import type { Mode } from "./modes";

const COLOURS = ["var(--sky)", "var(--coral)", "var(--lilac)"];
const FISH = "M12 20q9-13 20 0-11 13-20 0l-6-6v12zM26 18v1";
const ROCKET = "M18 6q9 8 5 22h-10q-4-14 5-22zM13 22l-5 9 5-3M23 22l5 9-5-3M18 15v1";
const SQUIGGLE = "M8 22q10-18 20 0";
const FINISHED = ["M8 22h20zM18 22v9q-2 3-4 0", "M8 22q10 14 20 0M14 21v1M22 21v1M15 25q3 2 6 0"];
const ADDED = ["M29 10a2 2 0 1 0 .1 0M31 4v1", "M4 36q2-5 0-8M10 37q-2-4 0-7M17 13l1-8h7l1 8"];
const BOUNCE = [
  [9, 11],
  [18, 29],
  [27, 14],
] as const;

function Sentence({ step, asks }: { step: number; asks: boolean }) {
  return (
    <>
      <path
        d="M6 7h24q5 0 5 5v13q0 5-5 5H14l-7 7v-7H6q-5 0-5-5V12q0-5 5-5z"
        fill={step ? COLOURS[step] : "var(--sun)"}
      />
      <path
        d={
          asks
            ? "M14 15q1-5 6-3t-2 8v2M18 26v.1"
            : "M7 15q2-3 4 0t4 0 4 0M23 15h6M7 22h5M16 22q2-3 4 0t4 0 4 0"
        }
      />
    </>
  );
}

/** What the paper shows at each of three steps. */
function sketchOf(mode: Mode, step: number): ReactNode {
  const fill = COLOURS[mode.own_chain ? 1 : step];
  const ball = (at: number) => ({ cx: BOUNCE[at]![0], cy: BOUNCE[at]![1], r: 5 });
  const drawn = step - Number(mode.first === "write");
  if (mode.handed === "ghost") {
    return (
      <>
        {step > 0 && <circle {...ball(step - 1)} opacity={0.25} />}
        <circle {...ball(step)} fill={fill} />
        {mode.own_chain && <path d="M27 38q5-2 8-8h-8z" fill="var(--sun)" />}
      </>
    );
  }
  if (mode.torn) {
    const left = [0, 2, 22][step]!;
    return (
      <>
        <path d={FISH} fill={COLOURS[0]} />
        {step > 0 && <path d={`M${left} 3h12v34h-12z`} fill="white" strokeDasharray="1 3" />}
        {step > 0 && (
          <path d={step === 1 ? "M14 16L5 12l3 8-3 8 9-4" : "M22 13q12-4 10 7t-10 7"} fill={fill} />
        )}
      </>
    );
  }
  if (mode.under === "first")
    return <path d={SQUIGGLE + (FINISHED[step - 1] ?? "")} fill={step ? fill : "none"} />;
  if (mode.under) {
    return (
      <>
        <path d={FISH} fill={COLOURS[0]} />
        {drawn > 0 && <path d={ADDED.join("")} fill={COLOURS[1]} />}
      </>
    );
  }
  if (mode.fades) return <path d={FISH} strokeDasharray="14 3 3 4 1 5 1 60" />;
  if (mode.handed === "glimpse" && drawn > 0)
    return <path d="M12 22q4-16 19-6 1 14-19 6l-7-2 3 9zM24 18v1" fill={fill} />;
  return <path d={drawn > 0 ? ROCKET : FISH} fill={fill} />;
}

function isWritten(mode: Mode, step: number): boolean {
  if (step === 0 || mode.later === "alternate") return (mode.first === "write") === (step % 2 === 0);
  return ((step === 2 && mode.last) || mode.later) === "write";
}

/** Three steps of a chain, drawn from the mode's row. */
export function ModePicture({ mode }: { mode: Mode }) {
  return (
    <svg viewBox="0 0 116 42" className={styles.picture} aria-hidden>
      {[0, 1, 2].map((step) => (
        <g key={step} transform={`translate(${step * 40} 1)`}>
          {isWritten(mode, step) ? (
            <Sentence step={step} asks={mode.album === "together"} />
          ) : (
            <>
              {mode.last && (
                <rect
                  x="1"
                  y="1"
                  width="34"
                  height="38"
                  rx="4"
                  fill="var(--lilac)"
                  transform="rotate(12 18 20)"
                />
              )}
              <rect x="1" y="1" width="34" height="38" rx="4" fill="white" />
              {sketchOf(mode, step)}
            </>
          )}
        </g>
      ))}
      {mode.handed === "glimpse" && <path d="M78 3a7 7 0 1 0 .1 0zM78 6v4l3 2" fill="var(--sun)" />}
    </svg>
  );
}
