import { totalLength } from "../../../computer/lines";
import type { Player } from "../../../computer/player";
import type { SketchView } from "../../../net/protocol";
import { type Idea, ideasOf } from "./ideas";

/**
 * In seconds: the first guess, the time between guesses, and how long people have another computer's picture to
 * themselves. That one comes out of the same book, so it would be known at a glance.
 */
const STRENGTHS = {
  gentle: { first: 14, every: 9, headStart: 60 },
  fair: { first: 6, every: 5, headStart: 30 },
  sharp: { first: 3, every: 3, headStart: 12 },
};
/** Nobody is kept waiting for computers to finish among themselves. */
const HURRIED = 1.5;
/** Pixels of line. */
const ENOUGH_TO_GO_ON = 200;
/** After so many guesses at a picture and a mask that have not changed, it slows down. */
const GUESSES_AT_ONE_SIGHT = 3;

/** A word is not tried for its length alone: the picture must be somewhat like it, and less so as time passes. */
function isWorthTrying({ fits, rank }: Idea, seconds: number): boolean {
  return fits && rank < 8 + 2 * seconds;
}

/** The lines since the last word was revealed, so that no guess is repeated, even after a reload. */
function saidThisRound({ chat }: Player<SketchView>): string[] {
  const since = chat.map((line) => line.notice).lastIndexOf("word_was");
  return chat.slice(since + 1).flatMap((line) => (line.seat === null ? [] : line.text));
}

function peopleAreGuessing({ room, game }: Player<SketchView>): boolean {
  return room.seats.some(
    (seat) =>
      seat.playing && seat.connected && !seat.computer && ![game.drawer, ...game.guessed].includes(seat.id),
  );
}

/** Guesses aloud until it is right. With no good idea, it says what the picture looks like anyway. */
export async function guess(me: Player<SketchView>): Promise<void> {
  const byComputer = me.computers.includes(me.game.drawer);
  const strength = () => STRENGTHS[me.game.settings.sprint ? "sharp" : (me.room.computer_strength ?? "fair")];
  const isHurried = () => byComputer && !peopleAreGuessing(me);
  let due = Math.max(strength().first * (1 + Math.random() / 2), me.seconds + 1);
  let [last, sight, guesses] = [me.seconds, "", 0];
  // With the chat off, its own guesses leave no line.
  const tried: string[] = [];

  while (!me.game.guessed.includes(me.seat)) {
    await me.wait(0.3);
    if (me.seconds < (isHurried() ? Math.min(due, last + HURRIED) : due)) continue;
    const lines = await me.sees();
    const length = totalLength(lines);
    if (length < ENOUGH_TO_GO_ON || me.game.guessed.includes(me.seat)) continue;

    const { mask, settings } = me.game;
    const said = [...tried, ...saidThisRound(me)];
    const ideas = ideasOf(lines, mask, me.names, said, settings.words_from === "drawer");
    const headStart = Math.min(strength().headStart, (settings.seconds ?? Infinity) * 0.6);
    const holdsBack = byComputer && !isHurried() && me.seconds < headStart;
    const idea = holdsBack
      ? ideas.find(({ fits }) => !fits)
      : (ideas.find((idea) => isWorthTrying(idea, isHurried() ? Infinity : me.seconds)) ?? ideas[0]);
    if (idea) {
      tried.push(idea.name);
      await me.say(idea.name, () => saidThisRound(me).includes(idea.name));
    }

    guesses = sight === `${length} ${mask}` ? guesses + 1 : 1;
    sight = `${length} ${mask}`;
    last = me.seconds;
    const slowness = holdsBack || guesses >= GUESSES_AT_ONE_SIGHT ? 2 : 1;
    due = last + strength().every * slowness * (0.6 + Math.random() * 0.6);
  }
}
