/** How an exhibit looks when it is saved. */
import i18next from "i18next";

import { seatToken } from "../../ui/Avatar";
import { isolated, isPageRightToLeft } from "../../ui/language/bidi";
import { pixelsOf } from "./artwork";
import { column, mounted, row, scaled, within } from "./blocks";
import { type Block, face, lettering, logo, paintPixels, PAPER, token } from "./brush";
import type { Artwork, Credit, Exhibit, Piece } from "./exhibit";
import type { Advance } from "./series";

const MARGIN = 32;
const CONVERSATION_WIDTH = 836;
const TURN_WIDTH = 750;

function picture(art: Artwork, advance: Advance): Block {
  const { width, height } = art;
  return {
    width,
    height,
    async paint(brush) {
      advance();
      const pixels = await pixelsOf(art, brush.getTransform().a > 0.5 ? "full" : "half");
      brush.scale(width / pixels.width, height / pixels.height);
      paintPixels(brush, pixels);
    },
  };
}

function signature({ seat, name, role }: Credit, size: number): Block {
  const signed = lettering(role ? `${role}: ${isolated(name)}` : name, size);
  return seat === null ? signed : row([face(seat, size * 1.6), signed], size / 3);
}

export function imprint(size: number, kind?: string): Block {
  const words = kind ? `${i18next.t("name", { ns: kind })} · Parlour` : "Parlour";
  return row([logo(size * 1.4), lettering(words, size)], size / 3);
}

export function badge(words: string, colour: string): Block {
  return mounted(lettering(words, 28), 10, token(colour), [28]);
}

export function rosette(): Block {
  return badge(`♥ ${i18next.t("gallery:favourite")}`, "--rose");
}

function fitted(block: Block, widest: number): Block {
  return scaled(block, Math.min(1, widest / block.width));
}

/** The band under a picture: its word, its artists and where it was made. */
export function caption(
  { art, text, credits }: Pick<Piece, "art" | "text" | "credits">,
  width: number,
): Block {
  const mark = imprint(26);
  const widest = width - 3 * MARGIN - mark.width;
  const word = art && text ? [lettering(text, 56, widest)] : [];
  const words = column([...word, ...credits.map((credit) => fitted(signature(credit, 30), widest))], 8);
  const height = 2 * Math.ceil(Math.max(words.height, 48) / 2);
  const band = row([within(words, widest, height, 0), within(mark, mark.width, height, 0, 1)], MARGIN);
  return mounted(band, MARGIN, token(PAPER));
}

export function bubble({ text, credits }: Piece, size: number, widest: number): Block {
  const colour = token(seatToken(credits[0]?.seat ?? 0));
  const corners = isPageRightToLeft() ? [size, 8, size, size] : [8, size, size, size];
  return mounted(lettering(text ?? "", size, widest - 1.2 * size), 0.6 * size, colour, corners);
}

/** In the middle of a stage, in the largest letters that leave a margin all round. */
export function bubbleWithin(piece: Piece, { width, height }: { width: number; height: number }): Block {
  const sized = (size: number) => bubble(piece, size, width - 4 * MARGIN);
  let size = 72;
  while (size > 12 && sized(size).height > height - 2 * MARGIN) size -= 4;
  return within(sized(size), width, height);
}

function turn(piece: Piece, isFavourite: boolean, advance: Advance): Block {
  const { art, credits } = piece;
  const said = art
    ? mounted(scaled(picture(art, advance), TURN_WIDTH / art.width), 0, "white", [20])
    : bubble(piece, 44, TURN_WIDTH);
  const signed = credits.map((credit) => signature(credit, 32));
  const whole = column([row([...signed, ...(isFavourite ? [scaled(rosette(), 1.3)] : [])], 24), said], 12);
  return within(whole, CONVERSATION_WIDTH, whole.height, art ? 1 : 0);
}

/** A picture at its own size over its caption, or a conversation from the top down. */
export function card({ pieces }: Exhibit, advance: Advance, kind?: string, favourites: Piece[] = []): Block {
  const alone = pieces.length === 1 ? pieces[0]!.art : undefined;
  if (alone) return column([picture(alone, advance), caption(pieces[0]!, alone.width)], 0);
  const foot = kind ? [within(imprint(28, kind), CONVERSATION_WIDTH, 64, 0.5, 1)] : [];
  return mounted(
    column([...pieces.map((piece) => turn(piece, favourites.includes(piece), advance)), ...foot], MARGIN),
    MARGIN,
    token(PAPER),
  );
}
