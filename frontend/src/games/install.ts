/** Hands every game in this folder to the room. */
import { runComputersIn } from "../room/computers/useComputerPlayers";
import type { GameEntry, GameScreens } from "../room/game/contract";
import { installGame } from "../room/game/registry";

const entries = import.meta.glob<GameEntry>("./*/entry.ts", { eager: true, import: "default" });
const screens = import.meta.glob<GameScreens>("./*/screens.ts", { import: "default" });

export function installGames(): void {
  for (const [path, entry] of Object.entries(entries)) {
    const kind = path.split("/")[1]!;
    installGame(kind, entry, screens[`./${kind}/screens.ts`]!);
  }
  runComputersIn(() => new Worker(new URL("./computerWorker.ts", import.meta.url), { type: "module" }));
}
