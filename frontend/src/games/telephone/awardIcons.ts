import { Brain, Feather, HandHeart, Palette } from "lucide-react";

export const awardIcons = { artist: Palette, writer: Feather, reader: Brain, generous: HandHeart };
