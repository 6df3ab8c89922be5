import { Brain, Feather, HandHeart, Palette, Rainbow } from "lucide-react";

/** `rainbow` is found only in stored summaries. */
export const awardIcons = {
  artist: Palette,
  writer: Feather,
  reader: Brain,
  generous: HandHeart,
  rainbow: Rainbow,
};
