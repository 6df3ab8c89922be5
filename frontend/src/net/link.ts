const PING_AFTER_MS = 4000;
const PONG_WITHIN_MS = 3000;
// Short at first, since a frozen server accepts and never answers; longer with each failure, for a slow network.
const OPEN_WITHIN_MS = 3000;
const LONGEST_OPEN_MS = 7000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** The close codes after which a client stays away. After any other, it comes back. */
const ENDINGS = {
  4001: "bad_token",
  4002: "replaced",
  4003: "removed",
  4004: "no_room",
  4005: "left",
  4006: "room_full",
  4010: "room_deleted",
} as const;

/** A page ends as `idle` by itself. */
export type Ending = (typeof ENDINGS)[keyof typeof ENDINGS] | "idle";

/** After these, the seat's token is of no more use. */
export const DEAD_TOKEN: Ending[] = ["bad_token", "removed", "no_room", "room_deleted"];

interface LinkListener {
  opened(): void;
  received(data: string | ArrayBuffer): void;
  lost(): void;
  ended(ending: Ending): void;
}

/**
 * In Safari, closing a socket that is still connecting can break every later one (WebKit bug 228296), so
 * there it is closed once it opens. Other browsers must close it now: their next handshake waits behind it.
 */
function hangUp(socket: WebSocket): void {
  const isWebKit = globalThis.navigator?.vendor === "Apple Computer, Inc.";
  if (isWebKit && socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
  else socket.close();
}

/** A WebSocket that notices silence, and comes back by itself. */
export class Link {
  #socket: WebSocket | null = null;
  #failures = 0;
  // At any moment the link waits for one thing: to retry, to open, to ping, or to hear back.
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly listener: LinkListener,
  ) {}

  /** Opens a new socket at once, in place of any other. */
  open(): void {
    this.close();
    const socket = (this.#socket = new WebSocket(this.url));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#watch();
      this.listener.opened();
    };
    socket.onmessage = (event) => {
      this.#watch();
      this.listener.received(event.data);
    };
    socket.onclose = (event) => this.#closed(event.code);
    this.#after(Math.min(LONGEST_OPEN_MS, OPEN_WITHIN_MS + 500 * this.#failures), () => this.retry());
  }

  close(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    hangUp(this.#socket);
    this.#socket = null;
  }

  /** Gives this socket up. The delay is random, so that a crowd does not come back all at once. */
  retry(): void {
    this.close();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#after(longest * (0.5 + Math.random() / 2), () => this.open());
    this.listener.lost();
  }

  /** The server took the seat: the next retry may be quick again. */
  succeeded(): void {
    this.#failures = 0;
  }

  send(data: Parameters<WebSocket["send"]>[0]): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(data);
  }

  #closed(code: number): void {
    if (!(code in ENDINGS)) return this.retry();
    this.close();
    this.listener.ended(ENDINGS[code as keyof typeof ENDINGS]);
  }

  #watch(): void {
    this.#after(PING_AFTER_MS, () => {
      this.send(JSON.stringify({ type: "ping" }));
      this.#after(PONG_WITHIN_MS, () => this.retry());
    });
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
