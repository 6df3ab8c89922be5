import { PersonStanding } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: PersonStanding, colour: "var(--mint)", minutes: 7 } satisfies GameEntry;
