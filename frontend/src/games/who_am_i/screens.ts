import type { WhoAmISettings, WhoAmIView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { awardIcons } from "./awardIcons";
import { Play } from "./Play";
import { Settings } from "./Settings";
import { Finale, Summary } from "./Summary";

export default { Settings, Play, Summary, awardIcons, Finale } satisfies GameScreens<
  WhoAmIView,
  WhoAmISettings
>;
