import { StickyNote } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: StickyNote, colour: "var(--sun)", minutes: 25 } satisfies GameEntry;
