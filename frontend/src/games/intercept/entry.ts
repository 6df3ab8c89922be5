import { RadioTower } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default {
  icon: RadioTower,
  colour: "var(--lilac)",
  minutes: 15,
  passAndPlay: true,
} satisfies GameEntry;
