import type { ChatLine } from "./protocol";

const KEPT_LINES = 300;

/** An `erased` notice names one line, or a seat whose lines and notices go: all of them, or those `after` a line. */
function erases({ details }: ChatLine, line: ChatLine): boolean {
  const isTheirs = (details?.by ?? NaN) === (line.seat ?? line.details?.seat);
  return line.seq === details?.line || (isTheirs && line.seq > Number(details?.after ?? 0));
}

/** The chat once these lines have come. */
export function withLines(held: ChatLine[], arrived: ChatLine[]): ChatLine[] {
  const last = held.at(-1)?.seq ?? -1;
  let chat = [...held];
  for (const line of arrived.filter(({ seq }) => seq > last)) {
    if (line.notice === "erased") chat = chat.filter((old) => !erases(line, old));
    chat.push(line);
  }
  return chat.slice(-KEPT_LINES);
}
