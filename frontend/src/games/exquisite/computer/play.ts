import { loadBase } from "../../../canvas/files/png";
import { pick } from "../../../computer/dice";
import { colourCalled, inkOf } from "../../../computer/hand/hand";
import type { Player } from "../../../computer/player";
import type { ExquisiteView } from "../../../net/protocol";
import type { Part } from "../paper";
import { endsIn, joined } from "./joining";
import { DOODLES } from "./parts";

const COLOURS = (["orange", "yellow", "pink", "lime", "teal", "sky"] as const).map(colourCalled);

async function endsAbove(me: Player<ExquisiteView>): Promise<number[]> {
  if (!me.game.peep) return [];
  const peep = await loadBase(await (await me.fetch(me.game.peep)).blob());
  return endsIn(peep.pixels());
}

export default async function play(me: Player<ExquisiteView>): Promise<void> {
  if (me.game.figure === null || me.game.done.includes(me.seat)) return;
  if (me.game.sheet !== null) {
    const [part, dice] = [me.game.phase as Part, me.dice()];
    const lines = joined(part, pick(DOODLES[part], dice), await endsAbove(me));
    await me.draw(inkOf(lines, pick(COLOURS, dice), dice));
  }
  await me.move({ move: "done" });
}
