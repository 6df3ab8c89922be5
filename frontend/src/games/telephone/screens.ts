import type { TelephoneSettings, TelephoneView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { awardIcons } from "./awardIcons";
import { Finale } from "./Finale";
import { Play } from "./Play";
import { Settings } from "./Settings";
import { Summary } from "./Summary";

export default { Settings, Play, Finale, Summary, awardIcons } satisfies GameScreens<
  TelephoneView,
  TelephoneSettings
>;
