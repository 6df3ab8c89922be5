/** What this browser keeps from one evening to the next. The server knows none of it. */
import { create } from "zustand";

import type { Wins } from "../net/protocol";
import { Refusal } from "../net/refusal";
import type { Setup } from "./setup";

const KEY = "parlour.memory";
const RECENT_ROOMS = 6;
/** Under half of what browsers allow, so that seats can always be stored. */
const MOST_CHARACTERS = 2_000_000;

export interface StandingLink {
  name: string;
  key: string;
  /** Only its maker has this. */
  secret?: string;
}

/** A room that this browser was in, or a standing link and the last of its rooms. */
export interface Place {
  code?: string;
  at: number;
  link?: StandingLink;
  host?: string;
  setup?: Setup;
  /** The setup has yet to be put into the room, so the room's own must not be saved over it. */
  due?: boolean;
  tally?: Wins[];
  /** Last time's tally, and whether this room carries it on. */
  earlier?: Wins[];
  carried?: boolean;
}

export interface Memory {
  /** Newest first. */
  places: Place[];
  setups: { name: string; setup: Setup }[];
  /** By game: the best score made alone, when it was made, and the one that it beat. */
  bests?: Record<string, { score: number; at: number; beaten?: number }>;
}

const NOTHING: Memory = { places: [], setups: [] };

/** A browser that blocks storage remembers only what this page holds. */
function stored(held: Memory): Memory {
  try {
    return { ...NOTHING, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return held;
  }
}

/** False if it is too big. */
function store(memory: Memory): boolean {
  const text = JSON.stringify(memory);
  if (text.length > MOST_CHARACTERS) return false;
  try {
    localStorage.setItem(KEY, text);
  } catch (error) {
    if ((error as Error).name === "QuotaExceededError") return false;
  }
  useMemory.setState(memory);
  return true;
}

export const useMemory = create(() => stored(NOTHING));
addEventListener("storage", ({ key }) => key === KEY && useMemory.setState(stored));

/** Starts from what is stored, which another tab may have changed. Old rooms make way; links and named setups never do. */
export function changeMemory(change: (memory: Memory) => Partial<Memory>): void {
  const before = stored(useMemory.getState());
  const { places, ...rest } = { ...before, ...change(before) };
  const passing = places.filter(({ link }) => !link?.secret);
  const rooms = passing.filter(({ link }) => !link);
  for (let kept = RECENT_ROOMS; kept > 0; kept--) {
    const dropped = [...rooms.slice(kept), ...passing.filter(({ link }) => link).slice(kept)];
    if (store({ ...rest, places: places.filter((place) => !dropped.includes(place)) })) return;
  }
  throw new Refusal({ code: "device_full", message: "This device has no room left.", details: {} });
}

export function placeOf(code: string, { places } = useMemory.getState()): Place | undefined {
  return places.find((place) => place.code === code);
}

export function usePlace(code: string): Place | undefined {
  return useMemory((memory) => placeOf(code, memory));
}

export function notePlace(code: string, news: Partial<Place>): void {
  changeMemory((memory) => {
    const old = placeOf(code, memory);
    const others = memory.places.filter((place) => place !== old);
    return { places: [{ ...old, code, at: Date.now(), ...news }, ...others] };
  });
}

/** What a new room inherits. An evening with no wins does not displace the tally before it. */
export function legacyOf({ setup, tally, earlier }: Partial<Place> = {}): Partial<Place> {
  return { setup, earlier: tally?.length ? tally : earlier, tally: [], carried: false };
}

/** The link leads to this room now. The room's setup is `due` when its maker has just come into it. */
export function noteLink(link: StandingLink, code: string, due = false): void {
  changeMemory(({ places }) => {
    const old = places.find((place) => place.link?.key === link.key);
    const kept = old?.code === code && !due ? old : { ...legacyOf(old), due };
    const place = { ...kept, link: old?.link ?? link, code, at: Date.now() };
    const others = places.filter((other) => other !== old && (other.link || other.code !== code));
    return { places: [place, ...others] };
  });
}
