/** What a computer player says that belongs to no game. */
import { pick } from "./dice";
import type { Player } from "./player";

/** A game that ended longer ago has been remarked on. */
const FRESH_SECONDS = 3;

/** All the computers of a room run in one worker, and share this. After a reload there is only the chat to go by. */
const told = new Set<string>();

/** Says a line for the occasion that none of them has said yet. With no such line left, it keeps quiet. */
export async function quip(me: Player, owner: string, occasion: string, thing = ""): Promise<void> {
  const wasSaid = (line: string) =>
    me.chat.some(({ text }) => line.split("{{thing}}").every((part) => text.includes(part)));
  const fresh = me.vocabulary.lines(owner, occasion).filter((line) => !told.has(line) && !wasSaid(line));
  if (fresh.length === 0) return;
  const line = pick(fresh);
  told.add(line);
  await me.say(line.replace("{{thing}}", thing));
}

/** Once, and each in its own words. */
export async function greet(me: Player): Promise<void> {
  const place = Math.max(0, me.computers.indexOf(me.seat));
  await me.wait(0.1 + 0.6 * place);
  const hello = me.vocabulary.lines("core", "hello");
  const isNew = me.chat.some((line) => line.notice === "joined" && line.details?.seat === me.seat);
  if (isNew && !me.chat.some((line) => line.seat === me.seat)) {
    await me.say(hello[(place + me.room.code.charCodeAt(0)) % hello.length]!);
  }
}

export async function applaud(me: Player): Promise<void> {
  if (me.game?.ending !== "played" || me.seconds > FRESH_SECONDS) return;
  await me.wait(1, 2.5);
  me.react("clap");
  if (me.speaksFor(me.computers)) await quip(me, "core", "over");
}
