import { RoomConnection, type RoomState } from "../net/connection";
import { requestJson, roomPath } from "../net/http";
import type { Game, Ticket, View } from "../net/protocol";
import { applaud, greet } from "./manners";
import { vocabularyOf } from "./names";
import { type Behaviour, Player } from "./player";

const RETRY_MS = 3000;

/** What the page tells the worker in which they run. */
export interface Orders {
  /** The page's base address. */
  base: string;
  code: string;
  /** The host's. It is only used to ask for the seats' own. */
  token: string;
  seats: number[];
}

type Behaviours = (kind: string) => Behaviour<Game> | undefined;

async function act(me: Player, behaviourIn: Behaviours): Promise<void> {
  if (!me.game) await greet(me);
  else if (me.game.phase === "finished") await applaud(me);
  else await behaviourIn(me.game.kind)?.(me as Player<Game>);
}

function taskOf({ you, room, game }: View): string {
  return `${game?.step} ${game?.sheet} ${you.playing} ${room.language}`;
}

/** Keeps one computer player in its seat, and sets it to work on each step. */
export class Runner {
  #connection: RoomConnection | undefined;
  #task: string | undefined;
  #work = new AbortController();
  #retry: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;

  constructor(
    private readonly code: string,
    private readonly hostToken: string,
    private readonly seat: number,
    private readonly behaviourIn: Behaviours,
  ) {
    void this.#sitDown();
  }

  stop(): void {
    this.#stopped = true;
    this.#dropWork();
    this.#connection?.close();
  }

  async #sitDown(): Promise<void> {
    const path = `${roomPath(this.code)}/computers/${this.seat}`;
    const ticket = await requestJson<Ticket>(path, { method: "POST", token: this.hostToken }).catch(
      () => null,
    );
    if (this.#stopped) return;
    if (!ticket) return this.#later(() => this.#sitDown());
    this.#connection?.close();
    const connection = (this.#connection = new RoomConnection(this.code, ticket.token));
    connection.takesPad = false;
    connection.state.subscribe((state, before) => this.#follow(connection, state, before));
    connection.open();
  }

  #follow(connection: RoomConnection, { view, ending }: RoomState, before: RoomState): void {
    if (this.#stopped || before.ending) return;
    if (ending) {
      this.#dropWork();
      this.#later(() => this.#sitDown());
    } else if (view && taskOf(view) !== this.#task) {
      this.#dropWork();
      this.#task = taskOf(view);
      void this.#play(connection, view, this.#work.signal);
    }
  }

  async #play(connection: RoomConnection, view: View, stopped: AbortSignal): Promise<void> {
    try {
      await act(new Player(connection, await vocabularyOf(view.room.language), stopped), this.behaviourIn);
    } catch (error) {
      if (stopped.aborted) return;
      console.warn("A computer player will try again.", error);
      this.#later(() => this.#play(connection, view, stopped));
    }
  }

  #dropWork(): void {
    clearTimeout(this.#retry);
    this.#work.abort();
    this.#work = new AbortController();
    this.#task = undefined;
  }

  #later(action: () => Promise<void>): void {
    this.#retry = setTimeout(action, RETRY_MS);
  }
}
