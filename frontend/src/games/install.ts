/** Hands every game in this folder to the room. */
import { runComputersIn } from "../room/computers/useComputerPlayers";
import type { GameEntry, GameScreens } from "../room/game/contract";
import { installGame } from "../room/game/registry";

const entries = import.meta.glob<GameEntry>("./*/entry.ts", { eager: true, import: "default" });
const screens = import.meta.glob<GameScreens>("./*/screens.ts", { import: "default" });
const order = import.meta.glob<number>("../../../sql/games/*/game.json", { eager: true, import: "order" });

const placeOf = (kind: string) => order[`../../../sql/games/${kind}/game.json`]!;

export function installGames(): void {
  const kinds = Object.keys(entries).map((path) => path.split("/")[1]!);
  for (const kind of kinds.sort((a, b) => placeOf(a) - placeOf(b))) {
    installGame(kind, entries[`./${kind}/entry.ts`]!, screens[`./${kind}/screens.ts`]!);
  }
  runComputersIn(() => new Worker(new URL("./computerWorker.ts", import.meta.url), { type: "module" }));
}
