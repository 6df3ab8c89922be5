import { Phone } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: Phone, colour: "var(--rose)", minutes: 10 } satisfies GameEntry;
