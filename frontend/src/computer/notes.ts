/** What a computer player has seen once and must not forget. It outlives a reload. */
import { createJSONStorage, persist } from "zustand/middleware";
import { createStore } from "zustand/vanilla";

const KEPT = 40;

const store = createStore(
  persist(() => ({ notes: [] as [key: string, note: string[]][] }), {
    name: "parlour.computers",
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function recall(key: string): string[] | undefined {
  return store.getState().notes.find(([kept]) => kept === key)?.[1];
}

export function note(key: string, seen: string[]): void {
  store.setState(({ notes }) => ({ notes: [[key, seen], ...notes.slice(0, KEPT - 1)] }));
}
