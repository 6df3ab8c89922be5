/** Work on many pictures that someone is waiting for. */
import type { Report } from "../../ui/useAction";
import { fetchAhead } from "./artwork";
import type { Artwork } from "./exhibit";

const FETCHED_AHEAD = 4;

/** To be called as each picture's turn comes. */
export type Advance = () => void;

let awaited: Promise<unknown> = Promise.resolve();

/** Resolves once no series is under way. Pictures that nobody has asked for wait for this. */
export async function afterSeries(): Promise<void> {
  await awaited;
}

/** `work` takes the artworks in their order. Their ink is fetched ahead of it, and its progress is reported. */
export function inSeries<Made>(
  artworks: Artwork[],
  report: Report,
  work: (advance: Advance) => Promise<Made>,
): Promise<Made> {
  let begun = 0;
  const made = work(() => {
    artworks.slice(begun, begun + 1 + FETCHED_AHEAD).forEach(fetchAhead);
    if (artworks.length > 1) report(begun / artworks.length);
    begun += 1;
  });
  awaited = Promise.allSettled([awaited, made]).then(() => undefined);
  return made;
}
