/** A room's words, settings and options, taken out of one room and put into another. */
import type { RoomConnection } from "../net/connection";
import { requestJson, roomPath } from "../net/http";
import type { ChosenSettings, Command, Room } from "../net/protocol";
import { listOf } from "../net/wordList";

/** Not `locked` or `listed`: a new room neither shuts its guests out nor goes public unasked. */
const OPTIONS = [
  ...["language", "topic", "auto_admit", "hide_code", "classroom", "host_admits", "host_starts"],
  ...["votes", "chat", "filtered", "dealt_names", "refereed", "pad"],
];

export interface Setup {
  game: string;
  settings: Record<string, Record<string, unknown>>;
  options: Record<string, unknown>;
  words: string;
}

export function optionsOf(room: object): Setup["options"] {
  const options = Object.entries(room).filter(([name]) => OPTIONS.includes(name));
  return Object.fromEntries(options.map(([name, value]) => [name, value ?? ""]));
}

/** `setup`, with these parts as they were `before`. A setting that was not there goes back to its default. */
export function withPartsOf(before: Setup, setup: Setup, parts: string[]): Setup {
  const mixed = structuredClone(setup);
  const restore = (name: string, into: Setup["options"], from: Setup["options"] = {}) => {
    if (name in from) into[name] = from[name];
    else Reflect.deleteProperty(into, name);
  };
  for (const [group = "", name = ""] of parts.map((part) => part.split("."))) {
    if (group === "game") mixed.game = before.game;
    else if (group === "options") restore(name, mixed.options, before.options);
    else if (group !== "words") restore(name, (mixed.settings[group] ??= {}), before.settings[group]);
    else {
      mixed.words = before.words;
      // Loading or deleting a list switches it on or off in every game.
      for (const [game, own] of Object.entries(mixed.settings))
        restore("own_words", own, before.settings[game]);
    }
  }
  return mixed;
}

/** The room as it is set up. Given what was saved `before`, whatever another host has changed since is left out. */
export async function takeSetup(connection: RoomConnection, room: Room, before?: Setup): Promise<Setup> {
  const { code, token } = connection;
  const [{ by_name, not_yours }, words] = await Promise.all([
    requestJson<ChosenSettings>(`${roomPath(code)}/setup`, { token }),
    room.words ? listOf(connection).text() : "",
  ]);
  const settings = by_name as Setup["settings"];
  const setup = { game: room.setup.game, settings, options: optionsOf(room), words };
  return before ? withPartsOf(before, setup, not_yours) : setup;
}

/** Release 0.2 saved people by their seats' numbers, which are other people's in another room. */
function withoutSeats(settings: Setup["options"]): Setup["options"] {
  const isSeated = (entry: unknown) => typeof entry === "object" && entry !== null && "seat" in entry;
  return Object.fromEntries(
    Object.entries(settings).filter(([, value]) => !(Array.isArray(value) && value.some(isSeated))),
  );
}

/** The options come first, since Class changes settings. */
export function commandsFor({ game, settings, options }: Setup): Command[] {
  return [
    { ...optionsOf(options), type: "options" },
    { type: "setup", game, reset: true },
    ...Object.entries(settings).map(([game, own]): Command => ({
      type: "setup",
      game,
      settings: withoutSeats(own),
    })),
    { type: "setup", game },
  ];
}

/** Each part goes in as if the host had chosen it, so the server checks it. Returns the refusals. */
export async function applySetup(connection: RoomConnection, setup?: Setup): Promise<unknown[]> {
  const list = listOf(connection);
  const refusals: unknown[] = [];
  const note = (refusal: unknown) => refusals.push(refusal);
  // The words go first, since loading a list changes settings.
  if (setup) await (setup.words ? list.put(setup.words) : list.remove()).catch(note);
  const commands: Command[] = setup ? commandsFor(setup) : [{ type: "options" }];
  await Promise.all(commands.map((command) => connection.command(command).catch(note)));
  return refusals;
}
