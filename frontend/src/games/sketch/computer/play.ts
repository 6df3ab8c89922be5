import { pick } from "../../../computer/dice";
import { look } from "../../../computer/eye/eye";
import { drawingOf, paintingOf } from "../../../computer/hand/hand";
import { greet, quip } from "../../../computer/manners";
import { thingCalled } from "../../../computer/names";
import type { Player } from "../../../computer/player";
import type { SketchView } from "../../../net/protocol";
import { guess } from "./guessing";

const EASEL = { left: 250, top: 120, width: 700, height: 560 };
/** A reveal that began longer ago has been remarked on. */
const FRESH_SECONDS = 1.5;

async function choose(me: Player<SketchView>): Promise<void> {
  await me.wait(0.7, 1.2);
  const choices = me.game.choices ?? [...me.names.values()].map(([name]) => name);
  await me.move({ move: "choose", word: pick(choices) });
}

/** What tells the word comes first. The backdrop takes up the rest of the clock. */
async function paint(me: Player<SketchView>): Promise<void> {
  const thing = thingCalled(me.game.word!, me.names);
  if (!thing) return me.draw(drawingOf(thing, EASEL, me.dice()));
  const [lines, colour, backdrop] = paintingOf(thing, EASEL, me.dice());
  await me.draw(lines);
  await me.draw([...lines, ...colour]);
  await me.linger([...lines, ...colour, ...backdrop]);
}

async function remark(me: Player<SketchView>): Promise<void> {
  const { drawer, guessed, word, sheet } = me.game;
  if (me.seconds > FRESH_SECONDS || sheet === null) return;
  await me.wait(0.2, 0.8);
  if (drawer === me.seat) {
    const understood = guessed.some((seat) => !me.computers.includes(seat));
    if (understood) me.react("love");
    await quip(me, "sketch", understood ? "understood" : "misunderstood");
  } else if (!me.computers.includes(drawer)) {
    const seen = look(await me.sees()).map(({ thing }) => me.names.get(thing)![0]);
    if (seen.length === 0) return;
    const isRight = guessed.includes(me.seat);
    me.react(isRight ? "clap" : "puzzled");
    const mistake = seen.find((name) => name !== word);
    if (me.speaksFor(me.computers)) await quip(me, "sketch", isRight ? "admiring" : "baffled", mistake);
  }
}

export default async function play(me: Player<SketchView>): Promise<void> {
  const { phase, round, drawer } = me.game;
  const isOpening = phase === "choosing" && round === 1;
  if (!me.playing) {
    if (isOpening && me.speaksFor(me.computers))
      await me.say(me.vocabulary.lines("sketch", "onlyWatching")[0]!);
  } else if (phase === "choosing") {
    if (isOpening) await greet(me);
    if (drawer === me.seat) await choose(me);
  } else if (phase === "reveal") await remark(me);
  else if (drawer === me.seat) await paint(me);
  else await guess(me);
}
