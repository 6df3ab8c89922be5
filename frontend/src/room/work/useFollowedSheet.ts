import { useState } from "react";

import { Sheet } from "../../ink/sheet";
import type { Game } from "../../net/protocol";
import { useInk } from "../context";

/** The sheet that this seat draws on or describes. It is blank until its ink has begun to come. */
export function useFollowedSheet(game: Game): { sheet: Sheet; ready: boolean } {
  const ink = useInk();
  const [blank] = useState(() => new Sheet());
  return ink.id === game.sheet ? ink : { sheet: blank, ready: false };
}
