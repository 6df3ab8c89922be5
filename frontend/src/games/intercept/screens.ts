import type { InterceptSettings, InterceptView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { awardIcons } from "./awardIcons";
import { Example } from "./Example";
import { OpenTable } from "./OpenTable";
import { isNeeded } from "./parts";
import { Play } from "./Play";
import { Settings } from "./Settings";
import { Finale, Summary } from "./Summary";

export default {
  Settings,
  Play,
  Summary,
  awardIcons,
  Finale,
  Guide: Example,
  passing: { hasSecrets: (game) => game.phase !== "teams", isNeeded, OpenTable },
} satisfies GameScreens<InterceptView, InterceptSettings>;
