import type { ComponentType } from "react";

import { emblems } from "../room/game/registry";

const found = import.meta.glob<ComponentType>("./*/Emblem.tsx", { eager: true, import: "default" });

export function installEmblems(): void {
  for (const [path, emblem] of Object.entries(found)) emblems.set(path.split("/")[1]!, emblem);
}
