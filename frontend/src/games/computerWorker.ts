/** The Web Worker in which a room's computer players run, in the host's browser. */
import type { Behaviour } from "../computer/player";
import { type Orders, Runner } from "../computer/runner";
import { setBase } from "../net/http";
import type { Game } from "../net/protocol";

const behaviours = import.meta.glob<Behaviour<Game>>("./*/computer/play.ts", {
  eager: true,
  import: "default",
});
const behaviourIn = (kind: string) => behaviours[`./${kind}/computer/play.ts`];
const runners = new Map<number, Runner>();

addEventListener("message", ({ data: { base, code, token, seats } }: MessageEvent<Orders>) => {
  setBase(base);
  for (const [seat, runner] of runners) {
    if (seats.includes(seat)) continue;
    runner.stop();
    runners.delete(seat);
  }
  for (const seat of seats) {
    if (!runners.has(seat)) runners.set(seat, new Runner(code, token, seat, behaviourIn));
  }
});
