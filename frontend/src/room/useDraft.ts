/** Work in progress, such as a half-typed line: it outlives a reload, and reaches the server in time to count. */
import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

import { isRefusal } from "../net/refusal";
import { explain } from "../net/wording";
import { toast } from "../ui/messages";
import { useRoom, useSecondsUntil } from "./context";

const KEPT = 40;
const SAVE_EVERY_MS = 500;
const HURRIED_SAVE_EVERY_MS = 60;
const HURRY_MS = 2000;

interface Entry {
  key: string;
  value: unknown;
  /** The server has not answered for this value yet. */
  unsent: boolean;
  /** Why the room would not take it. */
  problem?: string;
}

const useEntries = create(
  persist(() => ({ entries: [] as Entry[] }), {
    name: "parlour.drafts",
    storage: createJSONStorage(() => sessionStorage),
  }),
);
/** Those on their way to the server. A reload empties it, so they are sent again. */
const posted = new WeakSet<Entry>();

function find(key: string): Entry | undefined {
  return useEntries.getState().entries.find((entry) => entry.key === key);
}

function replace(key: string, ...entry: Entry[]): void {
  useEntries.setState(({ entries }) => ({
    entries: [...entry, ...entries.filter((old) => old.key !== key)].slice(0, KEPT),
  }));
}

const isPassing = (refusal: unknown) => isRefusal(refusal, "paused", "too_fast");

/** If the server cannot take that now, the draft is sent again, and so comes back here. */
async function withdraw<Value>(key: string, save: (value: Value) => Promise<unknown>): Promise<void> {
  try {
    await save("" as Value);
  } catch (refusal) {
    const entry = find(key);
    if (entry && isPassing(refusal)) replace(key, { ...entry, unsent: true });
  }
}

async function post<Value>(key: string, save?: (value: Value) => Promise<unknown>): Promise<void> {
  const entry = find(key);
  if (!save || !entry?.unsent || posted.has(entry)) return;
  posted.add(entry);
  let problem: string | undefined;
  try {
    await save(entry.value as Value);
  } catch (refusal) {
    if (isPassing(refusal)) return void posted.delete(entry);
    // Any other refusal is final, and handing in tells it. The filter's cannot wait, since a deadline would take the
    // text as far as it was last saved: that is withdrawn, unless a newer one is on its way.
    if (isRefusal(refusal, "rude")) {
      problem = explain(refusal);
      if (!entry.problem) toast(problem);
      const newest = find(key)!;
      const isOvertaken = newest !== entry && posted.has(newest);
      if (typeof entry.value === "string" && !isOvertaken) void withdraw(key, save);
    }
  }
  const latest = find(key);
  if (latest === entry) replace(key, { ...entry, unsent: false, problem });
  else if (latest) latest.problem = problem;
}

/**
 * `name` tells one piece of a seat's work in this game from the next, and must not change while it is mounted.
 * `saved` is shown until something is typed. Without `save`, the draft stays in this tab.
 * A saved text needs a draft to itself, since the filter withdraws a draft whole.
 */
export function useDraft<Value>(name: string, saved: Value, save?: (value: Value) => Promise<unknown>) {
  const { room, you, game } = useRoom();
  const key = [room.code, room.history.at(-1)?.summary, you.seat, name].join(" ");
  const entry = useEntries(({ entries }) => entries.find((each) => each.key === key));
  const unsent = !!save && !!entry?.unsent;
  const flush = () => post(key, save);
  const flushLatest = useEffectEvent(flush);

  const hurryFrom = unsent && game?.deadline ? game.deadline - HURRY_MS : null;
  const hurried = useSecondsUntil(hurryFrom) === 0;
  const due = unsent && !game?.paused;
  // An interval, since someone who types without a pause would put a delay off for ever.
  useEffect(() => {
    if (!due) return;
    const timer = setInterval(() => void flushLatest(), hurried ? HURRIED_SAVE_EVERY_MS : SAVE_EVERY_MS);
    return () => clearInterval(timer);
  }, [due, hurried]);

  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("visibilitychange", () => void flushLatest(), listening);
    return () => {
      listening.abort();
      void flushLatest();
    };
  }, []);

  return {
    value: entry ? (entry.value as Value) : saved,
    /** Whether `value` was typed here, and is not just `saved`. */
    typed: !!entry,
    unsent,
    problem: entry?.problem,
    set: (value: Value) => replace(key, { key, value, unsent: true, problem: find(key)?.problem }),
    /** Like `set`, after a wait in which more may have been typed. */
    update: (change: (latest: Value) => Value) =>
      replace(key, { key, value: change((find(key)?.value as Value | undefined) ?? saved), unsent: true }),
    /** Saves now. Commands keep their order, so a move that follows need not wait for it. */
    flush,
    /** Goes back to showing `saved`. */
    forget: () => replace(key),
  };
}
