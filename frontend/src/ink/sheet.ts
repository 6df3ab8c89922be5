/** A sheet's size, unless its game gives another. */
export const SHEET_SIZE = { width: 1200, height: 800 };

/** The ink of one picture, as numbered chunks. The picture is a function of these alone. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  /** Its number in its room, or 0. */
  readonly id: number;
  private readonly held: Uint8Array[] = [];
  private readonly listeners = new Set<() => void>();
  private byteCount = 0;
  private cutCount = 0;
  private isOpen = false;

  constructor(width = SHEET_SIZE.width, height = SHEET_SIZE.height, id = 0) {
    this.width = width;
    this.height = height;
    this.id = id;
  }

  /** The same array for the sheet's whole life: watch its length, not its identity. */
  get chunks(): readonly Uint8Array[] {
    return this.held;
  }

  get bytes(): number {
    return this.byteCount;
  }

  /** Grows whenever chunks are taken away, which tells a reader to start again. */
  get cuts(): number {
    return this.cutCount;
  }

  /** Whether more ink is expected. If not, a stroke with no end mark ends at its last point. */
  get open(): boolean {
    return this.isOpen;
  }

  setOpen(open: boolean): void {
    if (open === this.isOpen) return;
    this.isOpen = open;
    this.announce();
  }

  append(chunks: readonly Uint8Array[]): void {
    if (chunks.length === 0) return;
    for (const chunk of chunks) {
      this.held.push(chunk);
      this.byteCount += chunk.length;
    }
    this.announce();
  }

  /** Keeps only the first `count` chunks. */
  cutTo(count: number): void {
    if (count >= this.held.length) return;
    for (const chunk of this.held.splice(count)) this.byteCount -= chunk.length;
    this.cutCount += 1;
    this.announce();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
    };
  }

  private announce(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
