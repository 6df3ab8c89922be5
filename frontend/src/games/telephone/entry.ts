import { Phone } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: Phone, colour: "var(--rose)", order: 5 } satisfies GameEntry;
