import { Pencil } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: Pencil, colour: "var(--coral)", order: 1 } satisfies GameEntry;
