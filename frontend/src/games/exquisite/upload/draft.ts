/** A part that has no sheet on the server: where it starts from, and how it is saved as it goes. */
import { createStore } from "zustand";

import { type BasePicture, loadBase, toPng } from "../../../canvas/files/png";
import { Sheet } from "../../../ink/sheet";
import { request, roomPath } from "../../../net/http";
import type { ExquisiteView } from "../../../net/protocol";
import { isRefusal } from "../../../net/refusal";
import { fetchBlob, HEIGHT, WIDTH } from "../paper";
import { keepInk, newestInk } from "./unsent";

/** A save waits for the pen to rest, since making a PNG could make a line stutter, but not for long. */
const REST_MS = 400;
const PATIENCE_MS = 3000;
const RETRY_MS = 1000;

interface Holder {
  code: string;
  token: string;
}

function sheetOf(chunks: readonly Uint8Array[]): Sheet {
  const sheet = new Sheet(WIDTH, HEIGHT);
  sheet.append(chunks.filter((chunk) => chunk.length > 0));
  return sheet;
}

export class Draft {
  readonly sheet: Sheet;
  /** A picture that was saved without its ink. What is drawn over it has no whole ink either. */
  readonly base: BasePicture | undefined;
  readonly state = createStore(() => ({ failing: false }));
  /** Near the deadline, saves no longer wait for the pen to rest. */
  #hurried = false;
  readonly #holder: Holder;
  readonly #step: number;
  #savedBytes: number;
  #inkFits = true;
  #saves: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsavedSince: number | undefined;
  #watched = false;

  private constructor(holder: Holder, step: number, saved: Uint8Array, base?: BasePicture) {
    this.#holder = holder;
    this.#step = step;
    this.#savedBytes = saved.length;
    this.base = base;
    this.sheet = sheetOf([base ? saved : newestInk(this.#name, saved)]);
  }

  /** Takes up whatever was saved before. With its ink, undo still reaches back to the first line. */
  static async open(holder: Holder, { step, draft, draft_ink }: ExquisiteView): Promise<Draft> {
    const saved = draft_ink ? await fetchBlob(draft_ink, holder.token) : new Blob();
    const ink = new Uint8Array(await saved.arrayBuffer());
    const base = draft && ink.length === 0 ? await loadBase(await fetchBlob(draft, holder.token)) : undefined;
    return new Draft(holder, step, ink, base);
  }

  /** Saves as ink comes, until the function that it returns is called. */
  watch(): () => void {
    const listening = new AbortController();
    const unsubscribe = this.sheet.subscribe(() => this.#saveSoon());
    addEventListener("pagehide", () => this.base || keepInk(this.#name, this.sheet.chunks), listening);
    document.addEventListener("visibilitychange", () => document.hidden && this.save(), listening);
    this.#watched = true;
    this.#saveSoon();
    return () => {
      this.#watched = false;
      listening.abort();
      unsubscribe();
      void this.save();
    };
  }

  hurry(): void {
    this.#hurried = true;
    void this.save();
  }

  /** Resolves to whether the server has all that was drawn by now. Saves go one at a time, so none overtakes. */
  save(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#unsavedSince = undefined;
    const saved = this.#saves
      .then(() => this.#upload())
      .then(
        () => true,
        (error) => {
          // Without its ink, a picture always fits.
          if (isRefusal(error, "too_big")) this.#inkFits = false;
          this.state.setState({ failing: true });
          if (this.#watched) this.#saveIn(RETRY_MS);
          return false;
        },
      );
    this.#saves = saved;
    return saved;
  }

  get #name(): string {
    return `${this.#holder.token} ${this.#step}`;
  }

  #saveSoon(): void {
    const now = performance.now();
    this.#unsavedSince ??= now;
    const latest = this.#unsavedSince + (this.#hurried ? REST_MS : PATIENCE_MS);
    this.#saveIn(Math.min(REST_MS, latest - now));
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), ms);
  }

  async #upload(): Promise<void> {
    if (this.sheet.bytes === this.#savedBytes) return;
    // A copy, so that the picture and the ink are of the same moment.
    const still = sheetOf(this.sheet.chunks);
    const body = new FormData();
    body.set("picture", await toPng(still, this.base));
    if (this.#inkFits && !this.base) body.set("ink", new Blob(still.chunks.map((chunk) => chunk.slice())));
    const { code, token } = this.#holder;
    await request(`${roomPath(code)}/picture?step=${this.#step}`, { method: "PUT", token, body });
    this.#savedBytes = still.bytes;
    this.state.setState({ failing: false });
  }
}
