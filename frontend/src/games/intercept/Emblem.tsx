import { Emblem, Entrance } from "../../room/game/Emblem";

const CODE = [
  { digit: 4, colour: "var(--coral)" },
  { digit: 1, colour: "var(--sun)" },
  { digit: 3, colour: "var(--mint)" },
];

/** A mast sends a code, and someone is listening. */
export default function InterceptEmblem() {
  return (
    <Emblem>
      <path d="M26 184L56 72l30 112z" fill="white" />
      <path d="M45 114l31 34H36l50 36" />
      <circle cx="56" cy="60" r="13" fill="var(--coral)" />
      <Entrance how="draw" at={0.2}>
        <path pathLength="1" d="M80 40q14 20 0 40M32 40q-14 20 0 40M96 26q22 34 0 68M16 26q-22 34 0 68" />
      </Entrance>
      {CODE.map(({ digit, colour }, place) => (
        <Entrance key={digit} how="drop" at={0.6 + place * 0.3}>
          <rect x={124 + place * 70} y={62 + place * 12} width="60" height="78" rx="12" fill={colour} />
          <text x={154 + place * 70} y={121 + place * 12} fontSize="56">
            {digit}
          </text>
        </Entrance>
      ))}
      <Entrance how="pop" at={1.7}>
        <path d="M308 52q42-46 84 0-42 46-84 0z" fill="white" />
        <circle cx="341" cy="56" r="11" fill="var(--on-bright)" />
        <path d="M316 18l62-12" strokeWidth="6" />
      </Entrance>
    </Emblem>
  );
}
