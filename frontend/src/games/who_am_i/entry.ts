import { StickyNote } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: StickyNote, colour: "var(--sun)" } satisfies GameEntry;
