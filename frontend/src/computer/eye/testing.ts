/** Puts lines on a sheet as a pen would, for tests and measurements. */
import { FIRST_KIT } from "../../canvas/tools";
import { History } from "../../ink/history";
import { EVEN_PRESSURE, type Mark, type Nib } from "../../ink/marks";
import type { Line } from "../lines";

export function inked(lines: Line[], scale: number, offset: number, nib: Partial<Nib> = {}): Mark[] {
  const place = (value: number) => Math.round(value * scale + offset);
  return lines.flatMap((line): Mark[] => [
    { type: "begin", tool: "pen", colour: FIRST_KIT.colour, size: FIRST_KIT.size, ...nib },
    {
      type: "points",
      points: line.map(({ x, y }) => ({ x: place(x), y: place(y), pressure: EVEN_PRESSURE })),
    },
    { type: "end" },
  ]);
}

export function historyOf(marks: Mark[]): History {
  const history = new History();
  marks.forEach((mark) => history.apply(mark));
  return history;
}
