import { nanoid } from "nanoid";
import { createStore } from "zustand/vanilla";

import { sheetOf } from "../ink/wire";
import { withChanges } from "./changes";
import { ServerClock } from "./clock";
import { CROWD, Throttle } from "./crowd";
import { address, roomPath } from "./http";
import { InkSync } from "./inkSync";
import { handInInk } from "./lateInk";
import { withLines } from "./lines";
import { type Ending, Link } from "./link";
import { PadSync } from "./padSync";
import type {
  Changes,
  ChatLine,
  ClientMessage,
  Command,
  Done,
  Refused,
  ServerMessage,
  Signal,
  View,
} from "./protocol";
import { Refusal } from "./refusal";

const CLOCK_CHECK_MS = 1000;
/** A command's effect may come this long after its answer. */
const EFFECT_MS = 1000;
/** Ink that is refused for a pause or a closed sheet is kept, and sent again later. */
const INK_REFUSALS = ["bad_ink", "not_drawer", "sheet_full"];

export interface RoomState {
  /** Whether the seat is held on an open socket. */
  live: boolean;
  /** Why the connection will not come back. */
  ending: Ending | null;
  view: View | null;
  chat: ChatLine[];
}

export type Asked = Command & { id: string };

interface Unanswered {
  message: Asked;
  resolve: (done: Done) => void;
  reject: (refusal: Refusal) => void;
}

type Listener = (message: ServerMessage) => void;

/** The same step and the same sheets. Ink follows a view at once, so the screen must too. */
function isSameScene(a: View, b: View): boolean {
  return (
    a.game?.step === b.game?.step && a.game?.sheet === b.game?.sheet && a.room.doodles === b.room.doodles
  );
}

/** One seat's conversation with a room, across as many sockets as it takes. A page may hold several. */
export class RoomConnection {
  readonly state = createStore<RoomState>(() => ({ live: false, ending: null, view: null, chat: [] }));
  readonly clock = new ServerClock();
  readonly ink = new InkSync(
    (message) => this.#link.send(message),
    (...late) => handInInk(this, ...late),
  );
  readonly pad = new PadSync((message) => this.#link.send(message));
  /** A connection that no screen looks through can do without the pad's ink. */
  takesPad = true;

  readonly #link: Link;
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #listeners = new Set<Listener>();
  readonly #throttle = new Throttle<RoomState>(this.state.setState);
  #latest: { id: string; text: string; answer: Promise<Done> } | undefined;
  #answeredAt = -Infinity;
  /** As the server last sent it. A screen may put another in `state`. */
  #view: View | undefined;
  #clockCheck: ReturnType<typeof setInterval> | undefined;

  constructor(
    readonly code: string,
    readonly token: string,
  ) {
    this.#link = new Link(address(`${roomPath(code)}/socket`).replace(/^http/, "ws"), {
      opened: () => this.#hello(),
      received: (data) => this.#received(data),
      lost: () => this.#lost(),
      ended: (ending) => {
        this.ink.displaced();
        this.#throttle.now({ live: false, ending });
      },
    });
  }

  open(): void {
    this.close();
    this.state.setState({ ending: null });
    this.#link.open();
    this.#clockCheck = setInterval(() => {
      if (this.state.getState().live && this.clock.slipped) this.#link.retry();
    }, CLOCK_CHECK_MS);
  }

  close(): void {
    clearInterval(this.#clockCheck);
    this.#link.close();
    this.#lost();
  }

  /**
   * Sends the command, again after each reconnect, until it is answered. Rejects with a Refusal.
   * Asking once more meanwhile is the same request, except that a line can be said twice.
   */
  command(command: Command): Promise<Done> {
    const text = JSON.stringify(command);
    const latest = this.#latest;
    if (latest?.text === text && this.#unanswered.has(latest.id) && command.type !== "say")
      return latest.answer;
    const id = nanoid();
    const answer = this.ask({ ...command, id });
    this.#latest = { id, text, answer };
    return answer;
  }

  /** For a command that has its id already. */
  ask(message: Asked): Promise<Done> {
    return new Promise((resolve, reject) => {
      this.#unanswered.set(message.id, { message, resolve, reject });
      if (this.state.getState().live) this.#send(message);
    });
  }

  get unanswered(): Asked[] {
    return [...this.#unanswered.values()].map(({ message }) => message);
  }

  signal(signal: Signal): void {
    if (this.state.getState().live) this.#send(signal);
  }

  /** Hears every text message, after it has been taken in. Returns the way to stop. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #send(message: ClientMessage): void {
    this.#link.send(JSON.stringify(message));
  }

  #hello(): void {
    const chat = this.state.getState().chat.at(-1)?.seq;
    this.#send({
      type: "hello",
      token: this.token,
      chat,
      ink: this.ink.cursor,
      changes: true,
      pad: this.takesPad,
    });
  }

  #lost(): void {
    this.ink.disconnected();
    this.pad.disconnected();
    this.clock.stop();
    this.#throttle.now({ live: false });
  }

  #received(data: string | ArrayBuffer): void {
    if (typeof data !== "string") {
      if (!this.#inkOf(sheetOf(data)).received(data)) this.#link.retry();
      return;
    }
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "view") this.#show(message);
    else if (message.type === "changes") this.#change(message);
    else if (message.type === "chat") this.#addLines(message.lines);
    else if (message.type === "sheet") this.#inkOf(message.sheet).counted(message);
    else if (message.type === "done" || message.type === "refused") this.#answered(message);
    this.#listeners.forEach((listener) => listener(message));
  }

  #show(view: View): void {
    const { live } = this.state.getState();
    if (!live) {
      this.#link.succeeded();
      this.#unanswered.forEach(({ message }) => this.#send(message));
    }
    const sameScene = live && isSameScene(this.#view!, view);
    this.#view = view;
    this.clock.set(view.now);
    this.ink.named(view.game?.sheet ?? null);
    this.pad.named(view.room.doodles);
    if (sameScene) this.#tell({ view });
    else this.#throttle.now({ view, live: true });
  }

  /** Only what others do in a crowd may wait. */
  #tell(news: Partial<RoomState>): void {
    const isActing = this.#unanswered.size > 0 || performance.now() - this.#answeredAt < EFFECT_MS;
    if (!isActing && this.#view && this.#view.room.seats.length > CROWD) this.#throttle.soon(news);
    else this.#throttle.now(news);
  }

  /** Changes that do not fit cost a reconnect, which brings a whole view. */
  #change(changes: Changes): void {
    let view: View;
    try {
      view = withChanges(this.#view!, changes);
    } catch {
      return this.#link.retry();
    }
    this.#show(view);
  }

  #inkOf(sheet: number): InkSync {
    return this.pad.of(sheet) ?? this.ink;
  }

  #addLines(lines: ChatLine[]): void {
    this.#tell({ chat: withLines(this.#throttle.held?.chat ?? this.state.getState().chat, lines) });
  }

  #answered(answer: Done | Refused): void {
    if (answer.type === "refused" && INK_REFUSALS.includes(answer.code)) {
      this.ink.refused();
      this.pad.refused();
    }
    if (answer.id === null) return;
    this.#answeredAt = performance.now();
    if (this.#throttle.held) this.#throttle.now({});
    const asked = this.#unanswered.get(answer.id);
    this.#unanswered.delete(answer.id);
    if (answer.type === "done") asked?.resolve(answer);
    else asked?.reject(new Refusal(answer));
  }
}
