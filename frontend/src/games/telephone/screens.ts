import type { TelephoneSettings, TelephoneView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { annotate } from "./annotate";
import { awardIcons } from "./awardIcons";
import { Finale } from "./Finale";
import { ModeCards } from "./ModeCards";
import { Play } from "./Play";
import { Settings } from "./Settings";
import { Summary } from "./Summary";

export default {
  Basics: ModeCards,
  Settings,
  Play,
  Finale,
  Summary,
  annotate,
  awardIcons,
} satisfies GameScreens<TelephoneView, TelephoneSettings>;
