import { Emblem, Entrance } from "../../room/game/Emblem";

/** A sheet unfolds on a bird's head, a robot's body and a dancer's feet. */
export default function ExquisiteEmblem() {
  return (
    <Emblem>
      <g transform="rotate(3 200 100)">
        <Entrance how="unfold" at={0.2}>
          <rect x="110" y="-14" width="180" height="72" fill="white" />
          <path d="M222 18l36 10-36 11" fill="var(--coral)" />
          <path d="M184 58V48a27 27 0 1 1 32 0v10" fill="var(--sun)" />
          <path d="M208 21v1" strokeWidth="9" />
          <path d="M180 8l-16-8M175 18l-20-2" />
        </Entrance>
        <Entrance how="unfold" at={0.8}>
          <rect x="110" y="58" width="180" height="66" fill="white" />
          <path d="M184 58v8h-20v58h72V66h-20v-8" fill="var(--sky)" />
          <path d="M164 82l-22 18-16-16M236 82l22 12 14-20" />
          <path d="M178 100h10l6-14 10 24 6-10h12" />
        </Entrance>
        <Entrance how="unfold" at={1.4}>
          <rect x="110" y="124" width="180" height="66" fill="white" />
          <path d="M186 146l-6 30M214 146l22 12 20-6" />
          <path d="M164 124l-18 20q14 9 27 1 14 9 27 1 14 8 27-1 14 8 27-1l-18-20z" fill="var(--rose)" />
          <path d="M182 174q-22-5-22 7h22zM254 154q22-4 22-16-16 0-22 16z" fill="var(--lilac)" />
        </Entrance>
      </g>
    </Emblem>
  );
}
