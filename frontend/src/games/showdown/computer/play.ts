import { look } from "../../../computer/eye/eye";
import { drawingOf } from "../../../computer/hand/hand";
import { thingCalled } from "../../../computer/names";
import type { Player } from "../../../computer/player";
import type { ShowdownView } from "../../../net/protocol";

const EASEL = { left: 250, top: 120, width: 700, height: 560 };

/** Picks whichever is most like the thing that was asked for. */
async function pick(me: Player<ShowdownView>): Promise<void> {
  const { offered, prompt } = me.game;
  const wanted = thingCalled(prompt!, me.names);
  const likenesses = await Promise.all(
    offered.map(
      async ({ sheet }) => look(await me.seesOn(sheet), (thing) => thing === wanted)[0]?.likeness ?? -1,
    ),
  );
  const { piece } = offered[likenesses.indexOf(Math.max(...likenesses))]!;
  await me.move({ move: "pick", piece });
  await me.until(
    () => me.game.offered.map((each) => each.piece).join() !== offered.map((each) => each.piece).join(),
  );
}

export default async function play(me: Player<ShowdownView>): Promise<void> {
  if (me.game.phase === "drawing" && me.game.done === false) {
    await me.draw(drawingOf(thingCalled(me.game.prompt!, me.names), EASEL, me.dice()));
    await me.move({ move: "done" });
  }
  while (me.game.phase === "judging" || me.game.phase === "final") {
    await (me.game.phase === "final" ? me.wait(3, 6) : me.wait(0.6, 1.4));
    if (me.game.offered.length > 0) await pick(me);
  }
}
