import { Phone } from "lucide-react";

import type { GameEntry } from "../../room/game/contract";

export default { icon: Phone, colour: "var(--rose)" } satisfies GameEntry;
