import { Swords } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: Swords, colour: "var(--sky)", minutes: 7 } satisfies GameEntry;
