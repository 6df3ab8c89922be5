import type { RoomConnection } from "../../net/connection";

const MASK = "••••";
/** A standing link leads to the room as surely as its code. */
const LINK_KEY = /(\/|%2F)[\da-fw][\da-f]{23}(?![\da-z])/gi;
const MASKED_LINK = new RegExp(`\\S*(?:/|%2F)${MASK}\\S*`, "gi");

const fullWidth = (letter: string) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);

/** Takes the code, and any link to the room, out of every text in a value. What is untouched keeps its identity. */
export function withoutCode<Value>(value: Value, code: string): Value {
  const letters = [...code].map((letter) => `[${letter}${fullWidth(letter)}]`).join("[\\s.,_-]*");
  // Chinese, Japanese and Korean put no space around it.
  const spelt = new RegExp(`(^|%2F|\\P{sc=Latin})${letters}(?!\\p{sc=Latin})`, "giu");

  function mask(part: unknown): unknown {
    if (typeof part === "string") {
      const masked = part.replace(spelt, `$1${MASK}`).replace(LINK_KEY, `$1${MASK}`);
      return masked === part ? part : masked.replace(MASKED_LINK, MASK);
    }
    if (typeof part !== "object" || part === null) return part;
    const before = Object.entries(part);
    const after = before.map(([key, inner]) => [key, mask(inner)] as const);
    if (after.every(([, inner], index) => inner === before[index]![1])) return part;
    return Array.isArray(part) ? after.map(([, inner]) => inner) : Object.fromEntries(after);
  }
  return mask(value) as Value;
}

/**
 * People paste the invitation wherever they can type, and it comes back as a line, a guess or a question. So while the
 * code is hidden it leaves all that a screen is sent, before any of that is drawn. Returns the way to stop.
 */
export function keepCodeHidden({ state, code }: RoomConnection): () => void {
  return state.subscribe(() => {
    const { view, chat } = state.getState();
    if (!view?.room.hide_code) return;
    const sent = { view, chat };
    const shown = withoutCode(sent, code);
    if (shown !== sent) state.setState(shown);
  });
}
