import { Emblem, Entrance } from "../../room/game/Emblem";

/** Two pets face off, and one is crowned. */
export default function ShowdownEmblem() {
  return (
    <Emblem>
      <Entrance how="pop" at={0.2}>
        <rect x="10" y="62" width="160" height="120" rx="10" fill="white" />
        <path d="M62 122q42-54 84 0-42 54-84 0l-28-24v48z" fill="var(--mint)" />
        <path d="M122 114v1" strokeWidth="8" />
      </Entrance>
      <Entrance how="pop" at={0.6}>
        <rect x="230" y="62" width="160" height="120" rx="10" fill="white" />
        <path
          d="M272 112l-2-34 26 16q14-4 28 0l26-16-2 34c12 32-6 54-38 54s-50-22-38-54z"
          fill="var(--coral)"
        />
        <path d="M296 120v4M324 120v4M296 140q14 14 28 0" strokeWidth="6" />
      </Entrance>
      <Entrance how="pop" at={1.1}>
        <path d="M210 70l-32 60h20l-8 46 34-64h-21z" fill="var(--sun)" />
      </Entrance>
      <Entrance how="drop" at={1.6}>
        <path d="M278 54l-8-38 24 16 16-24 16 24 24-16-8 38z" fill="var(--sun)" />
      </Entrance>
    </Emblem>
  );
}
