import type { Painter } from "./painter";

const SLICE_MS = 24;

/** Lets the page breathe. A message, unlike a timer, is not held back in a hidden tab. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Reads all of the sheet and paints it up to the step `limit`, a slice of time at a go. */
export async function finish(painter: Painter, limit = Infinity, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const deadline = performance.now() + SLICE_MS;
    if (painter.read(deadline) && painter.paint(deadline, limit)) return;
    await breathe();
  }
}
