import { Emblem, Entrance } from "../../room/game/Emblem";

/** A cat is drawn, and guessed. */
export default function SketchEmblem() {
  return (
    <Emblem>
      <g transform="rotate(-3 200 100)">
        <rect x="75" y="12" width="250" height="172" rx="12" fill="white" />
        <Entrance how="draw" at={0.2}>
          <path pathLength="1" d="M150 88l-4-50 36 24q18-5 36 0l36-24-4 50c18 42-8 72-50 72s-68-30-50-72z" />
        </Entrance>
        <Entrance how="draw" at={0.9}>
          <path pathLength="1" d="M180 94v10M220 94v10" strokeWidth="8" />
          <path pathLength="1" d="M182 126q9 13 18-6 9 19 18 6" />
          <path pathLength="1" d="M162 116l-42-8M162 128l-40 10M238 116l42-8M238 128l40 10" />
        </Entrance>
      </g>
      <Entrance how="drop" at={0.1}>
        <path d="M296 166l8-30 56-70 24 19-56 70z" fill="var(--sun)" />
        <path d="M360 66l10-12q6-6 13-1l9 7q6 6 2 13l-10 12z" fill="var(--rose)" />
        <path d="M296 166l8-30 24 19z" fill="white" />
      </Entrance>
      <Entrance how="pop" at={0.8}>
        <path
          d="M20 30h44q12 0 12 12v26q0 12-12 12H42L24 94V80q-16 0-16-12V42q0-12 12-12z"
          fill="var(--sky)"
        />
        <text x="42" y="68" fontSize="38">
          ?
        </text>
      </Entrance>
      <Entrance how="pop" at={1.7}>
        <circle cx="66" cy="150" r="30" fill="var(--mint)" />
        <path d="M52 151l10 10 19-21" strokeWidth="7" />
      </Entrance>
    </Emblem>
  );
}
