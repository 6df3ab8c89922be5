import type { SketchSettings, SketchView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { awardIcons } from "./awardIcons";
import { annotate } from "./annotate";
import { Play } from "./Play";
import { Ranking } from "./Ranking";
import { Settings } from "./Settings";
import { Summary } from "./Summary";

export default {
  Settings,
  Play,
  Summary,
  awardIcons,
  annotate,
  Ranking,
  lasting: (minutes) => ({ length: "minutes", minutes }),
} satisfies GameScreens<SketchView, SketchSettings>;
