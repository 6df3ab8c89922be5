import { useState } from "react";

import { Sheet } from "../../ink/sheet";
import type { TelephoneView } from "../../net/protocol";
import { useInk } from "../../room/context";

/** The sheet that this seat draws on or describes. It is blank until its ink has begun to come. */
export function useFollowedSheet(game: TelephoneView): { sheet: Sheet; ready: boolean } {
  const ink = useInk();
  const [blank] = useState(() => new Sheet());
  return ink.id === game.sheet ? ink : { sheet: blank, ready: false };
}
