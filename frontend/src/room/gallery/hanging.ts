/** From a finished game's pieces to its exhibits, whatever the game. */
import i18next from "i18next";

import { SHEET_SIZE } from "../../ink/sheet";
import type { Game, Piece as Made } from "../../net/protocol";
import { fewNames } from "../../ui/language/languages";
import type { GameScreens, SummaryProps } from "../game/contract";
import { type Credit, type Exhibit, nameAmong, pathsUnder, type Piece } from "./exhibit";

const t = i18next.getFixedT(null, "gallery");

/** Pieces come in order, so those that belong together are neighbours. */
export function runsOf<Item>(pieces: Item[], key: keyof Item): Item[][] {
  const runs: Item[][] = [];
  for (const piece of pieces) {
    if (runs.length > 0 && runs.at(-1)![0]![key] === piece[key]) runs.at(-1)!.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

function hasContent({ blank, down }: Made): boolean {
  return !blank && !down;
}

/** A path starts at Parlour's root. It changes with the sheet's edition, so that the picture is fetched again. */
function pathOf({ game, summaryKey }: SummaryProps<Game>, sheet: number): string {
  const edition = game.editions?.[sheet];
  return `/api/summaries/${summaryKey}/sheets/${sheet}${edition ? `?edition=${Number(edition)}` : ""}`;
}

function pieceOf(strips: Made[], summary: SummaryProps<Game>, captioned: boolean): Piece {
  const { number, text, caption, width = SHEET_SIZE.width, height = SHEET_SIZE.height } = strips[0]!;
  const credits = strips.map(({ id, seat = null, down }): Credit => ({
    seat,
    name: nameAmong(summary.seats, seat) ?? "Parlour",
    made: down ? undefined : { piece: id },
  }));
  const { seat, name } = credits[0]!;
  const piece = { id: number, text: captioned ? caption : text, credits, maker: strips[1] ? null : seat };
  if (text !== undefined) return piece;
  const label = captioned ? t("picture", { word: caption, name }) : t("drawingBy", { name });
  const inks = strips.map((strip) => (strip.uploaded ? null : pathOf(summary, strip.sheet!)));
  const under = pathsUnder(strips[0]!.under, (sheet) => pathOf(summary, sheet));
  return { ...piece, art: { width, height: height * strips.length, label, inks, under } };
}

function exhibitOf(pieces: Piece[]): Exhibit {
  const names = new Set(pieces.flatMap(({ credits }) => credits.map(({ name }) => name)));
  return { title: pieces.find(({ text }) => text)?.text ?? t("by", { names: fewNames([...names]) }), pieces };
}

/** Pictures that have captions hang one by one, and any other group hangs together. What is empty is left out. */
export function exhibitsOf<View extends Game>(
  summary: SummaryProps<View>,
  annotate?: GameScreens<View>["annotate"],
): Exhibit[] {
  const exhibits = runsOf(summary.game.pieces ?? [], "group").flatMap((group) => {
    const standing = runsOf(group, "number").filter((strips) => strips.some(hasContent));
    const captioned = standing.every(([first]) => first!.caption !== undefined);
    const pieces = standing.map((strips) => pieceOf(strips, summary, captioned));
    const hung = captioned ? pieces.map((piece) => exhibitOf([piece])) : [exhibitOf(pieces)];
    return hung.map((exhibit) => ({ ...exhibit, group: group[0]!.group }));
  });
  return annotate ? exhibits.map((exhibit) => annotate(exhibit, summary)) : exhibits;
}
