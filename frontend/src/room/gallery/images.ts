/** A game's exhibits as image files. None of it needs anything on the screen. */
import i18next from "i18next";

import { encodeGif, type Frame } from "../../canvas/files/gif";
import { SHEET_SIZE } from "../../ink/sheet";
import type { Game } from "../../net/protocol";
import type { Report } from "../../ui/useAction";
import { filmOf, pixelsOf } from "./artwork";
import { column, mounted, place, row, scaled, within } from "./blocks";
import {
  type Block,
  lettering,
  loadLetters,
  newBrush,
  paintPixels,
  PAPER,
  requireReadableCanvas,
  token,
} from "./brush";
import { badge, bubbleWithin, caption, card, imprint, rosette } from "./cards";
import { artworksOf, type Exhibit, favouritesOf } from "./exhibit";
import { type Advance, inSeries } from "./series";

/** The largest canvas that a phone's browser makes is 4096 x 4096, in any shape. */
const MOST_PIXELS = 16_000_000;
const POSTER_CARD_WIDTH = 640;
const POSTER_GAP = 40;
const PICTURE_MS = 2500;
const SENTENCE_MS = 1500;
const LETTER_MS = 40;

function prepare(exhibits: Exhibit[], kind: string): Promise<void> {
  requireReadableCanvas();
  return loadLetters(JSON.stringify(exhibits) + i18next.t("name", { ns: kind }));
}

async function toImage(block: Block): Promise<Blob> {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (block.width * block.height)));
  const brush = newBrush(Math.floor(block.width * scale), Math.floor(block.height * scale));
  await place(brush, block, 0, 0, scale);
  const png = await new Promise<Blob | null>((resolve) => brush.canvas.toBlob(resolve));
  brush.canvas.width = 0;
  if (!png) throw new Error("The browser could not make the image.");
  return png;
}

/** One exhibit as a PNG, with its words and names. */
export async function imageOf(exhibit: Exhibit, kind: string, report: Report): Promise<Blob> {
  await prepare([exhibit], kind);
  return inSeries(artworksOf([exhibit]), report, (advance) => toImage(card(exhibit, advance, kind)));
}

function poster(exhibits: Exhibit[], { kind, hearts }: Game, advance: Advance, heading?: string): Block {
  const favourites = favouritesOf(
    exhibits.flatMap(({ pieces }) => pieces),
    hearts,
  );
  const cards = exhibits.map((exhibit): Block => {
    const whole = card(exhibit, advance, undefined, favourites);
    const framed = mounted(scaled(whole, POSTER_CARD_WIDTH / whole.width), 0, "white", [24]);
    const badges = [
      ...(exhibit.rank ? [badge(exhibit.rank, "--sky")] : []),
      ...(exhibit.pieces.length === 1 && favourites.includes(exhibit.pieces[0]!) ? [rosette()] : []),
    ];
    return badges.length > 0 ? column([framed, within(row(badges, 10), framed.width, 0)], 0) : framed;
  });

  const tallest = Math.max(...cards.map(({ height }) => height));
  const rowCount = Math.max(1, Math.round(Math.sqrt((cards.length * POSTER_CARD_WIDTH) / tallest / 1.2)));
  const across = Math.ceil(cards.length / rowCount);
  const rows = Array.from({ length: Math.ceil(cards.length / across) }, (_, number) => {
    const hung = cards.slice(number * across, (number + 1) * across);
    const height = Math.max(...hung.map((each) => each.height));
    return row(
      hung.map((each) => within(each, each.width, height, 0, 0)),
      POSTER_GAP,
    );
  });
  const { width } = rows[0]!;
  const title = imprint(Math.max(40, width / 30), kind);
  const headings = heading ? [lettering(heading, Math.max(56, width / 22), width)] : [];
  const centred = [scaled(title, Math.min(1, width / title.width)), ...headings, ...rows].map((each) =>
    within(each, width, each.height),
  );
  return mounted(column(centred, POSTER_GAP), 1.5 * POSTER_GAP, token("--sun"));
}

/** A whole game as one PNG, or one part of it under a `heading`. */
export async function posterOf(
  exhibits: Exhibit[],
  game: Game,
  report: Report,
  heading?: string,
): Promise<Blob> {
  await prepare(exhibits, game.kind);
  return inSeries(artworksOf(exhibits), report, (advance) =>
    toImage(poster(exhibits, game, advance, heading)),
  );
}

/** Each piece in its turn, over its caption: a picture being drawn, or a sentence for long enough to read. */
async function* scenesOf(exhibit: Exhibit, advance: Advance): AsyncGenerator<Frame> {
  const stage = artworksOf([exhibit])[0] ?? SHEET_SIZE;
  const captions = exhibit.pieces.map((piece) => caption(piece, stage.width));
  const [width, height] = [
    stage.width / 2,
    (stage.height + Math.max(...captions.map((band) => band.height))) / 2,
  ];
  const brush = newBrush(width, height);
  const frame = (ms: number) => ({ width, height, rgba: brush.getImageData(0, 0, width, height).data, ms });

  for (const [number, piece] of exhibit.pieces.entries()) {
    brush.fillStyle = token(PAPER);
    brush.fillRect(0, 0, width, height);
    await place(brush, captions[number]!, 0, stage.height / 2, 0.5);
    if (piece.art) {
      advance();
      for await (const drawn of filmOf(piece.art, PICTURE_MS)) {
        paintPixels(brush, drawn);
        yield frame(drawn.ms);
      }
    } else {
      await place(brush, bubbleWithin(piece, stage), 0, 0, 0.5);
      yield frame(SENTENCE_MS + LETTER_MS * piece.text!.length);
    }
  }
}

/** The finished frames at their own size, over one band that names everyone. */
async function* loopOf(
  title: string,
  { frames, speed }: NonNullable<Exhibit["loop"]>,
  advance: Advance,
): AsyncGenerator<Frame> {
  const stage = frames[0]!;
  const band = caption({ credits: [{ seat: null, name: title }] }, stage.width);
  const [width, height] = [stage.width, stage.height + band.height];
  const brush = newBrush(width, height);
  await place(brush, band, 0, stage.height);
  for (const art of frames) {
    advance();
    paintPixels(brush, await pixelsOf(art, "full"));
    yield { width, height, rgba: brush.getImageData(0, 0, width, height).data, ms: 1000 / speed };
  }
}

export async function gifOf(exhibit: Exhibit, kind: string, report: Report): Promise<Blob> {
  await prepare([exhibit], kind);
  const { title, loop } = exhibit;
  return inSeries(loop?.frames ?? artworksOf([exhibit]), report, (advance) =>
    encodeGif(loop ? loopOf(title, loop, advance) : scenesOf(exhibit, advance)),
  );
}
