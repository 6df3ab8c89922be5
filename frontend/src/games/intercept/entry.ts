import { RadioTower } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default {
  icon: RadioTower,
  colour: "var(--lilac)",
  order: 4,
  passAndPlay: true,
} satisfies GameEntry;
