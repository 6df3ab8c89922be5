import { BOOK, type Thing } from "../../../computer/book/book";
import { type Dice, pick } from "../../../computer/dice";
import { drawingOf, type Touch } from "../../../computer/hand/hand";
import { note, recall } from "../../../computer/notes";
import type { Player } from "../../../computer/player";
import { SHEET_SIZE } from "../../../ink/sheet";
import type { TelephoneView } from "../../../net/protocol";
import { thingsNamedIn, thingsSeenIn } from "./reading";

const MARGIN = 50;
const SMALL = 240;
const TALLEST = 520;

function inARow(things: (Thing | undefined)[], dice: Dice): Touch[] {
  const share = SHEET_SIZE.width / things.length;
  const top = (SHEET_SIZE.height - TALLEST) / 2;
  return things.flatMap((thing, at) =>
    drawingOf(thing, { left: at * share + MARGIN, top, width: share - 2 * MARGIN, height: TALLEST }, dice),
  );
}

/** Captions read as headlines, so that no name needs an article or an ending. */
function caption({ room, names, vocabulary }: Player<TelephoneView>, things: Thing[]): string {
  const [thing = "", other = ""] = things.map((named) => names.get(named)![0]);
  const lines = vocabulary.lines("telephone", ["noThing", "oneThing", "twoThings"][things.length]!);
  const text = pick(lines).replace("{{thing}}", thing).replace("{{other}}", other);
  return text[0]!.toLocaleUpperCase(room.language) + text.slice(1);
}

const noteKey = ({ room, game }: Player<TelephoneView>) => `${room.code} ${game.sheet}`;

/** What it took the original for, which is shown only once. */
async function originalOf(me: Player<TelephoneView>): Promise<Thing[]> {
  const { given } = me.game;
  const noted = recall(noteKey(me));
  if (noted) return noted.flatMap((id) => BOOK.find((thing) => thing.id === id) ?? []);
  const things = given?.sheet ? thingsSeenIn(await me.seesOn(given.sheet)) : [];
  note(
    noteKey(me),
    things.map(({ id }) => id),
  );
  return things;
}

/** A copy is of what it took the original for. A sentence that names nothing it knows gets a wild guess. */
async function subjectOf(me: Player<TelephoneView>, dice: Dice): Promise<(Thing | undefined)[]> {
  const { given, copying } = me.game;
  if (!given && !copying) return [pick(BOOK, dice), pick(BOOK, dice)];
  const things = given?.text ? thingsNamedIn(given.text, me.names, me.room.language) : await originalOf(me);
  return things.length > 0 ? things : [pick(BOOK, dice), undefined];
}

/** On someone else's picture it fills the third that was torn away, or puts something small near an edge. */
function addition({ game: { under, round } }: Player<TelephoneView>, dice: Dice): Touch[] {
  const { width, height } = SHEET_SIZE;
  const place =
    under?.torn === undefined
      ? {
          left: ((round * 3) % 4) * (width / 4),
          top: round % 2 ? 10 : height - SMALL - 10,
          width: SMALL,
          height: SMALL,
        }
      : {
          left: (under.torn * width) / 3 + 10,
          top: (height - TALLEST) / 2,
          width: width / 3 - 20,
          height: TALLEST,
        };
  return drawingOf(pick(BOOK, dice), place, dice);
}

async function draw(me: Player<TelephoneView>): Promise<void> {
  // A copy that was begun on another host's device is handed in as it stands.
  if (me.game.copying && !me.game.given && !recall(noteKey(me)) && (await me.ink()).length > 0) return;
  const dice = me.dice();
  if (me.game.under) return me.draw(addition(me, dice));
  await me.draw(inARow(await subjectOf(me, dice), dice));
}

async function write(me: Player<TelephoneView>): Promise<void> {
  await me.wait(2, 4);
  const things = me.game.task === "describe" ? thingsSeenIn(await me.sees()) : [pick(BOOK), pick(BOOK)];
  await me.move({ move: "write", text: caption(me, things) });
}

export default async function play(me: Player<TelephoneView>): Promise<void> {
  while (me.game.phase === "album") {
    await me.wait(6, 16);
    me.react(pick(["laugh", "laugh", "wow", "clap"] as const));
  }
  if (!me.game.task || me.game.done.includes(me.seat)) return;
  await (me.game.task === "draw" ? draw(me) : write(me));
  await me.move({ move: "done" });
}
