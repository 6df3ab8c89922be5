import type { WhoAmISettings, WhoAmIView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { ListUse } from "../../room/words/ListUse";
import { awardIcons } from "./awardIcons";
import { Play } from "./Play";
import { Basics, Settings } from "./Settings";
import { Finale, Summary } from "./Summary";

export default { Basics, Words: ListUse, Settings, Play, Summary, awardIcons, Finale } satisfies GameScreens<
  WhoAmIView,
  WhoAmISettings
>;
