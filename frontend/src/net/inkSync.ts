import { createStore } from "zustand/vanilla";

import { Sheet } from "../ink/sheet";
import { decodeInk, encodeInk } from "../ink/wire";
import type { InkCursor, SheetCount } from "./protocol";

const MESSAGE_BYTES = 64 * 1024;
/** Long enough for a pen to write out the points that it still holds. */
const LAST_POINTS_MS = 100;

/** Takes the whole sheet, and the first chunk that the server may lack. */
type HandIn = (id: number, first: number, chunks: readonly Uint8Array[]) => Promise<boolean>;

export interface InkState {
  id: number | null;
  sheet: Sheet;
  /** The sheet has caught up with the server, so a drawer may draw on. */
  ready: boolean;
  /** It still takes ink. */
  open: boolean;
}

/** A sheet with ink that the server may lack: its chunks from `confirmed` on. */
export interface UnsentInk {
  sheet: Sheet;
  confirmed: number;
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** Keeps the sheet on show equal to the server's. Whatever else appends to that sheet is the drawer, and is sent. */
export class InkSync {
  readonly state = createStore<InkState>(() => ({ id: null, sheet: new Sheet(), ready: false, open: false }));

  /** How many of our chunks the server is known to hold. The rest were drawn here. */
  #confirmed = 0;
  /** The count that the server last stated. */
  #stated = 0;
  /** The next chunk to send. Null until the server has stated its count on this socket, and once it takes no more. */
  #next: number | null = null;
  #drewHere = false;
  #handingIn = false;
  /** Being handed in. It may be of a sheet that is no longer on show. */
  readonly #late = new Set<UnsentInk>();
  #unsubscribe = () => {};

  constructor(
    private readonly send: (message: ReturnType<typeof encodeInk>) => void,
    private readonly handIn: HandIn,
  ) {}

  get #sheet(): Sheet {
    return this.state.getState().sheet;
  }

  /** Unconfirmed chunks are left out: while we were away, another device may have drawn in their place. */
  get cursor(): InkCursor | undefined {
    const { id } = this.state.getState();
    return id === null ? undefined : { sheet: id, count: this.#confirmed };
  }

  /** What could be lost with this page, oldest first. Until a sheet closes, a crash can lose even confirmed ink. */
  get unsent(): UnsentInk[] {
    const sheet = this.#sheet;
    const earlier = [...this.#late].filter((late) => late.sheet !== sheet);
    return this.#drewHere ? [...earlier, { sheet, confirmed: this.#confirmed }] : earlier;
  }

  /** Goes on with what the last page left unsent, as if only the socket had been lost. */
  resume({ sheet, confirmed }: UnsentInk): void {
    this.named(sheet.id);
    this.#turnTo(sheet);
    this.#confirmed = confirmed;
    this.#drewHere = true;
  }

  disconnected(): void {
    this.#next = null;
  }

  /** Another device has the seat, and may draw in place of any of our ink, so all of it is to be read again. */
  displaced(): void {
    this.#confirmed = 0;
  }

  /** A view names the sheet to follow. Its count comes next. */
  named(id: number | null): void {
    if (id === this.state.getState().id) return;
    this.#next = null;
    // No last count will say whether a crash lost the end of this sheet, so its last chunk is sent to find out.
    void this.#handInRest(Math.max(0, this.#confirmed - 1));
  }

  counted({ sheet: id, count, open, width, height }: SheetCount): void {
    if (id !== this.state.getState().id) this.#turnTo(new Sheet(width, height, id));
    this.#sheet.setOpen(open);
    if (open !== this.state.getState().open) this.state.setState({ open });
    this.#stated = count;
    this.#confirmed = Math.min(this.#confirmed, count);
    this.#next = open ? count : null;
    if (!this.#drewHere) this.#cutTo(count);
    else if (open) this.#sendNew();
    else void this.#handInRest(this.#confirmed);
    this.#checkReady();
  }

  /** Returns false at a gap in the numbers, which only a new `hello` can heal. */
  received(data: ArrayBuffer): boolean {
    const { sheet: id, first, chunks } = decodeInk(data);
    if (id !== this.state.getState().id) return true;
    if (first > this.#sheet.chunks.length) return false;

    // A drawer's own chunks come back as the acknowledgement.
    const fresh = chunks.findIndex((chunk, index) => {
      const held = this.#sheet.chunks[first + index];
      return !held || !sameBytes(held, chunk);
    });
    this.#confirmed = Math.max(this.#confirmed, first + chunks.length);
    if (this.#next !== null) this.#next = Math.max(this.#next, this.#confirmed);
    if (fresh >= 0) {
      this.#next = this.#confirmed = first + chunks.length;
      this.#cutTo(first + fresh);
      this.#sheet.append(chunks.slice(fresh));
    }
    this.#checkReady();
    return true;
  }

  /** Ink that was refused would only be refused again, so the next count cuts it off. */
  refused(): void {
    this.#drewHere = false;
    this.#next = this.#confirmed;
    this.#cutTo(this.#confirmed);
  }

  /** What the end of a turn overtook goes by another road. If that is shut too, it is cut off. */
  async #handInRest(first: number): Promise<void> {
    const { id, sheet } = this.state.getState();
    if (id === null || !this.#drewHere || this.#handingIn) return;
    this.#handingIn = true;
    const late = { sheet, confirmed: this.#confirmed };
    this.#late.add(late);
    await new Promise((resolve) => setTimeout(resolve, LAST_POINTS_MS));
    const stored = sheet.chunks.length <= first || (await this.handIn(id, first, [...sheet.chunks]));
    this.#late.delete(late);
    if (sheet !== this.#sheet) return;
    this.#handingIn = false;
    // The sheet may be ours to draw on again by now.
    if (this.#next !== null) return;
    this.#drewHere = false;
    if (!stored) this.#cutTo(this.#confirmed);
  }

  #turnTo(sheet: Sheet): void {
    this.#unsubscribe();
    this.#unsubscribe = sheet.subscribe(() => queueMicrotask(() => this.#changed()));
    this.#confirmed = 0;
    this.#drewHere = this.#handingIn = false;
    this.state.setState({ id: sheet.id, sheet, ready: false });
  }

  #changed(): void {
    if (this.#sheet.chunks.length > this.#confirmed) this.#drewHere = true;
    this.#sendNew();
  }

  #sendNew(): void {
    const { id, sheet } = this.state.getState();
    while (id !== null && this.#next !== null && this.#next < sheet.chunks.length) {
      const first = this.#next;
      for (let bytes = 0; bytes < MESSAGE_BYTES && this.#next < sheet.chunks.length; this.#next++) {
        bytes += sheet.chunks[this.#next]!.length + 2;
      }
      this.send(encodeInk(id, first, sheet.chunks.slice(first, this.#next)));
    }
  }

  #cutTo(count: number): void {
    if (this.#sheet.chunks.length > count) this.#sheet.cutTo(count);
  }

  #checkReady(): void {
    const ready = this.#sheet.chunks.length >= this.#stated;
    if (ready !== this.state.getState().ready) this.state.setState({ ready });
  }
}
