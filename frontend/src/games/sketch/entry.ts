import { Pencil } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: Pencil, colour: "var(--coral)" } satisfies GameEntry;
