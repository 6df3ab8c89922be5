import type { InterceptSettings, InterceptView } from "../../net/protocol";
import type { GameScreens } from "../../room/game/contract";
import { ListUse } from "../../room/words/ListUse";
import { awardIcons } from "./awardIcons";
import { Example } from "./Example";
import { OpenTable } from "./OpenTable";
import { isNeeded } from "./parts";
import { Play } from "./Play";
import { Basics } from "./Settings";
import { Finale, Summary } from "./Summary";

export default {
  Basics,
  Words: ListUse,
  Play,
  Summary,
  awardIcons,
  Finale,
  Guide: Example,
  passing: { hasSecrets: (game) => game.phase !== "teams", isNeeded, OpenTable },
} satisfies GameScreens<InterceptView, InterceptSettings>;
