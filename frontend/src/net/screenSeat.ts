import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

import type { Ticket } from "./protocol";

/** The seat of this tab as a big screen. It outlives a reload, and is never offered to a player. */
export const useScreenSeat = create(
  persist((): { ticket: Ticket | null } => ({ ticket: null }), {
    name: "parlour.screen",
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** Stands for a hidden code in a big screen's address. No code has a hyphen. */
export const HIDDEN = "on-air";

/** The room that a new tab at that address shows, so that its code is never in the address bar. */
export const useOnAir = create(persist(() => ({ code: "" }), { name: "parlour.onAir" }));
