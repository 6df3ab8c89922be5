/**
 * What a game gives the browser app. The folder `games/<kind>/` holds:
 *
 * - `entry.ts`, whose default export is a GameEntry. It is loaded with every page, so keep it tiny.
 * - `screens.ts`, whose default export is a GameScreens. It is loaded when the game is picked.
 * - `locales/en.json`, with `name`, `tagline`, `rules.1` to `rules.3`, and any `refusals`, `notices` and `awards`.
 *   A `settings.mode.hint.<mode>` takes the tagline's place on a big screen.
 * - `Emblem.tsx`, optional, whose default export is the picture on its card and in its opening title.
 */
import type { LucideIcon } from "lucide-react";
import type { ComponentType, ReactNode } from "react";

import type { Game, Named } from "../../net/protocol";
import type { Exhibit } from "../gallery/exhibit";

export interface GameEntry {
  icon: LucideIcon;
  /** One of the bright colours, such as `var(--sky)`. */
  colour: string;
  /** About how long it takes six players, with its default settings. */
  minutes: number;
  /** The settings with which Try it now starts it against computer players. Its catalogue then has `tryIt`. */
  tryIt?: Record<string, unknown>;
  /** Several players may share one device. Its screens then give `passing`. */
  passAndPlay?: boolean;
}

export interface SettingsProps<Settings> {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

export interface SummaryProps<View> {
  game: View;
  /** Everyone who played, the removed included. */
  seats: Named[];
  summaryKey: string;
}

export interface RankingProps<View> {
  game: View;
  seats: Named[];
  /** The podium of single players. */
  children: ReactNode;
}

/** What the room must know of a game to pass one device between its players. */
interface Passing<View> {
  /** While it has none, the device needs no cover. */
  hasSecrets(game: View): boolean;
  /** Whether the device should go to this seat, given that seat's view and all the seats on the device. */
  isNeeded(game: View, seat: number, onDevice: number[]): boolean;
  /** Shown on the cover. It is given a player's view, and must show only what everyone may see. */
  OpenTable: ComponentType<{ game: View }>;
}

export interface GameScreens<View = Game, Settings = Record<string, unknown>> {
  /** The two or three settings that groups really change, as fields from `ui/fields`. They stand under the picker. */
  Basics?: ComponentType<SettingsProps<Settings>>;
  /** Its fields in the Words dialog. `room/words/ListUse` is the one for `own_words`. */
  Words?: ComponentType<SettingsProps<Settings>>;
  /** The rest, under More settings. All three are disabled for everyone but the host. */
  Settings?: ComponentType<SettingsProps<Settings>>;
  /** Every phase but `finished`. It renders a GameFrame. */
  Play: ComponentType<{ game: View }>;
  /** A finished game. It is also shown by link, with no seat, so it cannot call `useRoom`. */
  Summary: ComponentType<SummaryProps<View>>;
  /** Adds the game's own words to an exhibit that the core made of its pieces, such as who guessed it. */
  annotate?: (exhibit: Exhibit, summary: SummaryProps<View>) => Exhibit;
  /** Takes the whole screen in the room when the game ends, and then gives way to its children, the results. */
  Show?: ComponentType<SummaryProps<View> & { children: ReactNode }>;
  /** Heads the results and the summary page, where there is no room. Without it, a scored game gets the podium. */
  Finale?: ComponentType<SummaryProps<View>>;
  /** Stands where the podium would, for a game that may be won by teams. */
  Ranking?: ComponentType<RankingProps<View>>;
  /** Its scores list the leaders, and tell the rest only their own points, so that nobody is shown as last. */
  leadersOnly?: boolean;
  /** By the award's name. One that has none gets a medal. */
  awardIcons?: Record<string, LucideIcon>;
  /** The settings that make it last about so many minutes. They are offered before a long game starts. */
  lasting?(minutes: number): Partial<Settings>;
  /** Follows the three rules in "How to play", for a game that they do not explain. */
  Guide?: ComponentType;
  passing?: Passing<View>;
}
