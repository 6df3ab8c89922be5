import { Emblem, Entrance } from "../../room/game/Emblem";

/** A note lands on a forehead, and the table votes. */
export default function WhoAmIEmblem() {
  return (
    <Emblem>
      <ellipse cx="200" cy="108" rx="88" ry="82" fill="var(--sky)" />
      <circle cx="168" cy="122" r="16" fill="white" />
      <circle cx="232" cy="122" r="16" fill="white" />
      <path d="M172 115v1M228 115v1" strokeWidth="13" />
      <path d="M182 162q10-8 19-2t19-3" />
      <Entrance how="drop" at={0.5}>
        <g transform="rotate(-7 200 52)">
          <path d="M157 10h86v66l-16 16h-70z" fill="white" />
          <path d="M243 76h-16v16" />
          <text x="199" y="74" fontSize="64">
            ?
          </text>
        </g>
      </Entrance>
      <Entrance how="pop" at={1.2}>
        <circle cx="58" cy="84" r="32" fill="var(--mint)" />
        <path d="M43 85l11 11 20-22" strokeWidth="7" />
      </Entrance>
      <Entrance how="pop" at={1.6}>
        <circle cx="342" cy="124" r="32" fill="var(--coral)" />
        <path d="M330 112l24 24M354 112l-24 24" strokeWidth="7" />
      </Entrance>
    </Emblem>
  );
}
