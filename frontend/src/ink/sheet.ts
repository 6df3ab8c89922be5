/** A sheet's size, unless its game gives another. */
export const SHEET_SIZE = { width: 1200, height: 800 };

/** The ink of one picture, as numbered chunks. The picture is a function of these alone. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  private readonly held: Uint8Array[] = [];
  private readonly listeners = new Set<() => void>();
  private byteCount = 0;
  private cutCount = 0;

  constructor(width = SHEET_SIZE.width, height = SHEET_SIZE.height) {
    this.width = width;
    this.height = height;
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
