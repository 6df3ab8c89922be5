import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

import type { Sheet } from "../../ink/sheet";
import { FIRST_KIT, type Kit } from "../tools";

const useHeld = create(
  persist(() => ({ sheet: 0, kit: FIRST_KIT }), {
    name: "parlour.kit",
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** What the drawer has in hand. It outlives a reload, and each new sheet starts with the pen. */
export function useKit({ id }: Sheet): [Kit, (change: Kit | ((old: Kit) => Kit)) => void] {
  const kitIn = (held: { sheet: number; kit: Kit }) => (held.sheet === id ? held.kit : FIRST_KIT);
  return [
    useHeld(kitIn),
    (change) =>
      useHeld.setState((held) => ({
        sheet: id,
        kit: typeof change === "function" ? change(kitIn(held)) : change,
      })),
  ];
}
