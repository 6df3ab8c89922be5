import { modes } from "../../../../sql/games/telephone/game.json";
import type { TelephoneSettings } from "../../net/protocol";

/** A mode's row. docs/games/telephone.md says what its keys mean. */
export interface Mode {
  first: string;
  later: string;
  last?: string;
  from?: string;
  handed: string;
  under?: string;
  torn?: boolean;
  fades?: boolean;
  own_chain?: boolean;
  album: string;
  list?: boolean;
  computers?: boolean;
}

export const MODES: Record<TelephoneSettings["mode"], Mode> = modes;

/** A backdrop is no frame of its loop. */
export function framesAmong<Item>(entries: Item[], isOnAnother: (entry: Item) => boolean): Item[] {
  return entries.some(isOnAnother) ? entries.filter(isOnAnother) : entries;
}
