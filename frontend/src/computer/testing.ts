/** A seat with no server, for tests. Use it with fake timers. */
import { createStore } from "zustand/vanilla";

import { Sheet } from "../ink/sheet";
import type { ChatLine, Command, Game, Room, View } from "../net/protocol";
import type { Vocabulary } from "./names";
import { Player } from "./player";

export const [PERSON, COMPUTER, OTHER_COMPUTER] = [1, 2, 3];

export function seated<Shown extends Game>(
  vocabulary: Vocabulary,
  shown: Partial<Shown>,
  room: Partial<Room> = {},
) {
  const began = Date.now();
  const game = { step: 1, since: began, sheet: 1, deadline: null, paused: null, ...shown } as Shown;
  const seats = [PERSON, COMPUTER, OTHER_COMPUTER].map((id) => ({
    id,
    computer: id !== PERSON,
    connected: true,
    playing: true,
  }));
  const view = {
    you: { seat: COMPUTER, playing: true },
    room: { language: "en", seats, ...room },
    game,
  } as unknown as View;
  const sheet = new Sheet();
  const chat: ChatLine[] = [];
  const said: { text: string; seconds: number }[] = [];
  const connection = {
    code: "BCDF",
    state: createStore(() => ({ live: true, view, chat })),
    ink: { state: createStore(() => ({ id: 1, sheet, ready: true })) },
    clock: { now: () => Date.now() },
    signal() {},
    async command(command: Command) {
      if (command.type !== "say") return;
      said.push({ text: command.text, seconds: (Date.now() - began) / 1000 });
      if (room.chat === "off") return;
      chat.push({ seq: chat.length, seat: COMPUTER, name: "Pixel", to: "room", text: command.text });
    },
  } as unknown as ConstructorParameters<typeof Player>[0];

  /** Returns the way to stop it, as a reload would. */
  function start(behaviour: (me: Player<Shown>) => Promise<void>): () => void {
    const work = new AbortController();
    behaviour(new Player<Shown>(connection, vocabulary, work.signal)).catch((error) => {
      if (!work.signal.aborted) throw error;
    });
    return () => work.abort();
  }
  return { game, sheet, said, start };
}
