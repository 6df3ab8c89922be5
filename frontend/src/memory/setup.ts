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

export async function takeSetup(connection: RoomConnection, room: Room): Promise<Setup> {
  const { code, token } = connection;
  const [{ settings }, words] = await Promise.all([
    requestJson<ChosenSettings>(`${roomPath(code)}/setup`, { token }),
    room.words ? listOf(connection).text() : "",
  ]);
  return { game: room.setup.game, settings: settings as Setup["settings"], options: optionsOf(room), words };
}

/** Each part goes in as if the host had chosen it, so the server checks it. Returns the refusals. */
export async function applySetup(connection: RoomConnection, setup: Setup): Promise<unknown[]> {
  const list = listOf(connection);
  const refusals: unknown[] = [];
  const note = (refusal: unknown) => refusals.push(refusal);
  // The words go first, since loading a list changes settings.
  await (setup.words ? list.put(setup.words) : list.remove()).catch(note);
  const commands: Command[] = [
    { ...optionsOf(setup.options), type: "options" },
    ...Object.entries(setup.settings).map(([game, settings]): Command => ({ type: "setup", game, settings })),
    { type: "setup", game: setup.game },
  ];
  await Promise.all(commands.map((command) => connection.command(command).catch(note)));
  return refusals;
}
