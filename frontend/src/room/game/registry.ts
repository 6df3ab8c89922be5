/** The games that the app has installed. The room knows them only from here. */
import type { ComponentType } from "react";

import { type OnDemand, onDemand } from "../../ui/onDemand";
import type { GameEntry, GameScreens } from "./contract";

/** In the order of the picker. */
export const games: (GameEntry & { kind: string })[] = [];
/** By kind. The home page and a big screen install them. */
export const emblems = new Map<string, ComponentType>();

const screens = new Map<string, OnDemand<GameScreens>>();

export function installGame(kind: string, entry: GameEntry, load: () => Promise<GameScreens>): void {
  games.push({ kind, ...entry });
  screens.set(kind, onDemand(load));
}

export function canBePassedRound(kind: string): boolean {
  return games.some((game) => game.kind === kind && game.passAndPlay);
}

export function screensOf(kind: string): OnDemand<GameScreens> {
  if (!screens.has(kind)) {
    const missing = () => Promise.reject(new Error(`This page has no screens for ${kind}.`));
    screens.set(kind, onDemand<GameScreens>(missing));
  }
  return screens.get(kind)!;
}

/** Suspends until the game's screens have loaded. */
export function useScreens(kind: string): GameScreens {
  return screensOf(kind).use();
}
