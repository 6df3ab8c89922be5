import type { RoomConnection } from "../net/connection";
import { request, roomPath } from "../net/http";
import type { ChatLine, Game, Move, React, Room, View } from "../net/protocol";
import { between, type Dice, pick, seeded } from "./dice";
import { linesOn } from "./eye/visibleLines";
import type { Touch } from "./hand/hand";
import type { Line } from "./lines";
import type { Names, Vocabulary } from "./names";

const POLL_SECONDS = 0.1;
const LONGEST_DRAWING_SECONDS = 25;
/** The share of a phase's time left that a drawing may take. */
const DRAWING_SHARE = 0.6;
const LINGERING_SHARE = 0.9;
/** No quicker, or the server would take it for a flood. */
const SHORTEST_WAIT = 0.03;

/**
 * What `games/<kind>/computer/play.ts` exports: all that a computer does during one step of that game. It is stopped
 * when the step ends, and run again after a reload or a failure, so it goes by how things stand.
 */
export type Behaviour<Shown extends Game> = (me: Player<Shown>) => Promise<void>;

/** A computer player during one step. It has its own seat's connection, and nothing else of the room. */
export class Player<Shown extends Game | null = Game | null> {
  constructor(
    private readonly connection: Pick<
      RoomConnection,
      "code" | "token" | "state" | "ink" | "clock" | "command" | "signal"
    >,
    readonly vocabulary: Vocabulary,
    private readonly stopped: AbortSignal,
  ) {}

  private get view(): View {
    this.stopped.throwIfAborted();
    return this.connection.state.getState().view!;
  }

  get names(): Names {
    return this.vocabulary.names;
  }

  get seat(): number {
    return this.view.you.seat;
  }

  get playing(): boolean {
    return this.view.you.playing;
  }

  get room(): Room {
    return this.view.room;
  }

  get game(): Shown {
    return this.view.game as Shown;
  }

  get chat(): ChatLine[] {
    return this.connection.state.getState().chat;
  }

  /** Since the phase began. */
  get seconds(): number {
    return (this.connection.clock.now() - (this.view.game?.since ?? 0)) / 1000;
  }

  get computers(): number[] {
    return this.room.seats.filter((seat) => seat.computer && seat.connected).map(({ id }) => id);
  }

  /** One of them speaks for all in each step. They agree on who, having the same dice. */
  speaksFor(seats: number[]): boolean {
    return pick(seats, seeded(`${this.connection.code} ${this.view.game?.step}`)) === this.seat;
  }

  /** These fall the same after a reload or on another host's device, so a drawing goes on where it stopped. */
  dice(): Dice {
    return seeded(`${this.connection.code} ${this.seat} ${this.view.game?.sheet}`);
  }

  /** Waits for about that long, and then for as long as the game is paused or the server out of reach. */
  async wait(least: number, most = least): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, between(least, most) * 1000));
    if (this.view.game?.paused || !this.connection.state.getState().live) await this.wait(POLL_SECONDS);
  }

  async until(isSo: () => boolean): Promise<void> {
    while (!isSo()) await this.wait(POLL_SECONDS);
  }

  /** Takes a moment to type. A line that is stale by then, or is refused, as when the chat is off, is let go. */
  async say(text: string, isStale = () => false): Promise<void> {
    this.connection.signal({ type: "typing" });
    await this.wait(0.4 + Math.min(text.length, 30) / 50);
    if (isStale()) return;
    await this.connection.command({ type: "say", text }).catch(() => {});
  }

  react(reaction: React["reaction"]): void {
    this.connection.signal({ type: "react", reaction });
  }

  async move(move: Move): Promise<void> {
    await this.connection.command({ ...move, type: "move", step: this.view.game!.step });
  }

  /** Something that a view names by its path. */
  fetch(path: string): Promise<Response> {
    return request(`.${path}`, { token: this.connection.token });
  }

  /** The chunks of the sheet that this seat follows, once they have come. */
  async ink(): Promise<readonly Uint8Array[]> {
    const { state } = this.connection.ink;
    await this.until(() => state.getState().ready && state.getState().id === this.view.game?.sheet);
    return state.getState().sheet.chunks;
  }

  async sees(): Promise<Line[]> {
    return linesOn(await this.ink());
  }

  /** A stored sheet that this seat may fetch. */
  async seesOn(sheet: number): Promise<Line[]> {
    const stored = await this.fetch(`/${roomPath(this.room.code)}/sheets/${sheet}`);
    return linesOn([new Uint8Array(await stored.arrayBuffer())]);
  }

  /** Adds whatever of the drawing its sheet does not hold yet, faster if time is short. */
  async draw(touches: Touch[]): Promise<void> {
    await this.lay(touches, (usual, left) => Math.min(usual, LONGEST_DRAWING_SECONDS, left * DRAWING_SHARE));
  }

  /** Likewise, but so slowly that it is at work until the time is nearly up. */
  async linger(touches: Touch[]): Promise<void> {
    await this.lay(touches, (usual, left) => (left < Infinity ? left * LINGERING_SHARE : usual));
  }

  private async lay(touches: Touch[], secondsFor: (usual: number, left: number) => number): Promise<void> {
    const chunks = await this.ink();
    const { sheet } = this.connection.ink.state.getState();
    const left = ((this.view.game!.deadline ?? Infinity) - this.connection.clock.now()) / 1000;
    const usual = touches.slice(chunks.length).reduce((sum, { wait }) => sum + wait, 0);
    const pace = secondsFor(usual, left) / usual;
    while (chunks.length < touches.length) {
      await this.wait(Math.max(SHORTEST_WAIT, touches[chunks.length]!.wait * pace));
      const next = touches[chunks.length];
      if (next) sheet.append([next.chunk]);
    }
  }
}
