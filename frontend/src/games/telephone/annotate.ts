import type { TelephoneView } from "../../net/protocol";
import { artworksOf, type Exhibit } from "../../room/gallery/exhibit";
import type { SummaryProps } from "../../room/game/contract";
import { framesAmong, MODES } from "./modes";

export function annotate(exhibit: Exhibit, { game: { settings } }: SummaryProps<TelephoneView>): Exhibit {
  const frames = framesAmong(artworksOf([exhibit]), ({ under }) => !!under);
  const isLoop = MODES[settings.mode].album === "loop" && frames.length > 1;
  return isLoop ? { ...exhibit, loop: { frames, speed: settings.speed } } : exhibit;
}
