import { Emblem, Entrance } from "../../room/game/Emblem";

/** A sentence becomes a fish, and the fish a rocket. */
export default function TelephoneEmblem() {
  return (
    <Emblem>
      <Entrance how="pop" at={0.2}>
        <path
          d="M-6 40h86q14 0 14 14v52q0 14-14 14H28L6 140v-20H-6q-14 0-14-14V54q0-14 14-14z"
          fill="white"
        />
        <path d="M-2 66q6-8 12 0t12 0 12 0M48 66q6-8 12 0t14 0M-2 94q6-8 12 0M24 94q6-8 12 0t12 0 12 0" />
      </Entrance>
      <Entrance how="draw" at={0.5}>
        <path pathLength="1" d="M66 136q24 34 60 20l-13-8m13 8-7 13" />
      </Entrance>
      <Entrance how="pop" at={0.9}>
        <rect x="138" y="66" width="124" height="108" rx="10" fill="white" />
        <path d="M176 120q36-46 72 0-36 46-72 0l-22-20v40z" fill="var(--sky)" />
        <path d="M228 115v1" strokeWidth="8" />
      </Entrance>
      <Entrance how="draw" at={1.2}>
        <path pathLength="1" d="M226 50q26-36 62-20l-8-13m8 13-14 7" />
      </Entrance>
      <Entrance how="pop" at={1.6}>
        <rect x="300" y="26" width="124" height="108" rx="10" fill="white" />
        <g transform="rotate(-35 364 80)">
          <path d="M336 72l-24 8 24 8" fill="var(--sun)" />
          <path d="M356 64l-24-10 6 26-6 26 24-10" fill="var(--coral)" />
          <path d="M336 70q40-22 76 10-36 32-76 10z" fill="var(--lilac)" />
          <circle cx="380" cy="80" r="7" fill="white" />
        </g>
      </Entrance>
    </Emblem>
  );
}
