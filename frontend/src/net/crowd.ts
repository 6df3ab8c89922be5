/** Past this many seats, a screen does not list, fetch or show everything at once. */
export const CROWD = 50;

/** After showing a change, a screen rests for this many times as long as that took. */
const REST_SHARE = 4;
const LONGEST_REST_MS = 500;

/** A crowd makes news faster than a phone can show it. What comes during a rest is shown together after it. */
export class Throttle<State> {
  /** Not shown yet. */
  held: Partial<State> | undefined;
  #resting = false;
  readonly #show: (change: Partial<State>) => void;

  constructor(show: (change: Partial<State>) => void) {
    this.#show = show;
  }

  now(change: Partial<State>): void {
    const all = { ...this.held, ...change };
    this.held = undefined;
    this.#show(all);
  }

  soon(change: Partial<State>): void {
    this.held = { ...this.held, ...change };
    if (!this.#resting) this.#resume();
  }

  #resume(): void {
    this.#resting = this.held !== undefined;
    if (!this.#resting) return;
    const began = performance.now();
    this.now({});
    setTimeout(() => {
      const rest = Math.min(LONGEST_REST_MS, REST_SHARE * (performance.now() - began));
      setTimeout(() => this.#resume(), rest);
    });
  }
}
