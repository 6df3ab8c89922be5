import useSWR, { mutate } from "swr";

import { api } from "./http";
import type { About } from "./protocol";

/** A deploy can bring a game, so a tab that is returned to asks again. Polling would keep the server awake. */
const FRESH_MS = 60_000;

/** The server's games and limits: undefined until they arrive, and asked for again until they do. */
export function useAbout(): About | undefined {
  return useSWR("about", api.about, {
    errorRetryInterval: 1000,
    revalidateIfStale: false,
    focusThrottleInterval: FRESH_MS,
  }).data;
}

export function refreshAbout(): void {
  void mutate("about");
}
