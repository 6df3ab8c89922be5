import { Star, Trophy } from "lucide-react";

import type { ShowdownSettings, ShowdownView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { Play } from "./Play";
import { Basics, Words } from "./Settings";
import { annotate, Summary } from "./Summary";

export default {
  Basics,
  Words,
  Play,
  Summary,
  annotate,
  leadersOnly: true,
  awardIcons: { champion: Trophy, finalist: Star },
} satisfies GameScreens<ShowdownView, ShowdownSettings>;
