import type { SketchSettings, SketchView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { awardIcons } from "./awardIcons";
import { annotate } from "./annotate";
import { Play } from "./Play";
import { Ranking } from "./Ranking";
import { Basics, Settings, Words } from "./Settings";
import { SprintEnding } from "./SprintCard";
import { Summary } from "./Summary";

export default {
  Basics,
  Words,
  Settings,
  Play,
  Summary,
  awardIcons,
  annotate,
  Ranking,
  Show: SprintEnding,
  lasting: (minutes) => ({ length: "minutes", minutes }),
} satisfies GameScreens<SketchView, SketchSettings>;
