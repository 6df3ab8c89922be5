import type { ExquisiteSettings, ExquisiteView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { awardIcons } from "./awardIcons";
import { annotate } from "./figures";
import { Finale } from "./Finale";
import { Play } from "./Play";
import { Basics } from "./Settings";
import { Summary } from "./Summary";
import { Unfolding } from "./Unfolding";

export default {
  Basics,
  Play,
  Show: Unfolding,
  Finale,
  Summary,
  awardIcons,
  annotate,
} satisfies GameScreens<ExquisiteView, ExquisiteSettings>;
