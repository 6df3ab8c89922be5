import { InkSync, type UnsentInk } from "./inkSync";
import type { PadSheet } from "./protocol";

/** A sheet leaves the pad only by being wiped, so there is nothing to hand in. */
const noHandIn = () => Promise.resolve(false);

/** Follows every sheet of the lobby's pad, each as a game's sheet is followed. */
export class PadSync {
  #sheets = new Map<number, InkSync>();

  constructor(private readonly send: (message: Uint8Array<ArrayBuffer>) => void) {}

  /** Undefined for a sheet that is not on the pad. */
  of(id: number): InkSync | undefined {
    return this.#sheets.get(id);
  }

  /** A view lists the pad's sheets. Their counts come next. */
  named(doodles: PadSheet[] = []): void {
    const kept = new Map(doodles.map(({ id }) => [id, this.of(id) ?? new InkSync(this.send, noHandIn)]));
    for (const [id, ink] of this.#sheets) if (!kept.has(id)) ink.disconnected();
    this.#sheets = kept;
  }

  get unsent(): UnsentInk[] {
    return [...this.#sheets.values()].flatMap((ink) => ink.unsent);
  }

  resume(unsent: UnsentInk): void {
    const ink = new InkSync(this.send, noHandIn);
    ink.resume(unsent);
    this.#sheets.set(unsent.sheet.id, ink);
  }

  disconnected(): void {
    this.#sheets.forEach((ink) => ink.disconnected());
  }

  refused(): void {
    this.#sheets.forEach((ink) => ink.refused());
  }
}
