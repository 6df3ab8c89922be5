/**
 * A deploy takes an open page's script files away, and a browser never asks again for a script that it failed to
 * fetch. Only a reload helps, and a reload keeps the seat.
 */
const RENEWED_KEY = "parlour.renewed";
/** A page that breaks again sooner than this is left for its reader to reload. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;

let isRenewing = false;
let fetchingAhead = 0;

/** Reloading while the server is out of reach would leave the browser's own error page, which never comes back. */
async function serverAnswers(): Promise<void> {
  while (!(await fetch(document.baseURI).catch(() => null))?.ok) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export async function renewPage(): Promise<void> {
  if (isRenewing || Date.now() - Number(sessionStorage.getItem(RENEWED_KEY)) < PATIENCE_MS) return;
  isRenewing = true;
  await serverAnswers();
  sessionStorage.setItem(RENEWED_KEY, String(Date.now()));
  location.reload();
}

export function renewPageWhenCodeIsGone(): void {
  addEventListener("vite:preloadError", () => {
    if (!fetchingAhead) void renewPage();
  });
}

/** Code that nobody needs yet is no reason to reload under someone's fingers. */
export async function fetchAhead(...fetches: Promise<unknown>[]): Promise<void> {
  fetchingAhead++;
  await Promise.allSettled(fetches);
  fetchingAhead--;
}
