import { Pencil } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default {
  icon: Pencil,
  colour: "var(--coral)",
  minutes: 20,
  tryIt: { sprint: true },
} satisfies GameEntry;
