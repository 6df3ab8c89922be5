/** What hangs in a gallery. It is plain data, so it can be made into images with no screen. */
import type { Hearts, Layer, Named } from "../../net/protocol";

export interface Artwork {
  width: number;
  height: number;
  /** Says what it shows to someone who cannot see it. */
  label: string;
  /** The paths of the ink of equal strips, from the top down. Null for a strip with none. */
  inks: (string | null)[];
  /** The sheets under its one strip, from the bottom up: the path of each one's ink, and the third torn away after it. */
  under?: { ink: string | null; torn?: number }[];
  /** The path of a PNG of the whole, where the ink does not tell all. */
  image?: string;
  /** A seat's token, for paths that need one. */
  token?: string;
}

export interface Credit {
  seat: number | null;
  name: string;
  /** What they made of the piece, such as "Head". */
  role?: string;
  /** How the host names it to take it down. Absent if there is nothing to take. */
  made?: { piece: number } | { sheet: number };
}

/** A drawing or a sentence: what one heart is given to. */
export interface Piece {
  /** Its number among the game's pieces. */
  id: number;
  art?: Artwork;
  /** The sentence, or the word that was drawn. */
  text?: string;
  credits: Credit[];
  /** The one seat that may not give it a heart. */
  maker: number | null;
  down?: boolean;
}

/** What is looked at and saved as one: a single piece, or several that read like a conversation. */
export interface Exhibit {
  title: string;
  pieces: Piece[];
  /** The round, chain or figure that it hangs in. */
  group?: number;
  /** Its place in a contest, in words. */
  rank?: string;
  /** Its pictures are the frames of a loop, at so many a second. */
  loop?: { frames: Artwork[]; speed: number };
  /** Lines under it, such as who guessed it. */
  notes?: string[];
}

export function pathsUnder(layers: Layer[] | undefined, pathOf: (sheet: number) => string): Artwork["under"] {
  return layers?.map(({ sheet, torn }) => ({ ink: sheet === undefined ? null : pathOf(sheet), torn }));
}

export function nameAmong(seats: Named[], id: number | null): string | undefined {
  return seats.find((seat) => seat.id === id)?.name;
}

export function artworksOf(exhibits: Exhibit[]): Artwork[] {
  return exhibits.flatMap(({ pieces }) => pieces.flatMap(({ art }) => art ?? []));
}

export function admirersOf(piece: number, hearts: Hearts[]): number[] {
  return hearts.find((given) => given.piece === piece)?.seats ?? [];
}

/** The most-loved drawing and the most-loved sentence, where there is one. The earlier wins a tie. */
export function favouritesOf(pieces: Piece[], hearts: Hearts[]): Piece[] {
  const counts = new Map(hearts.map(({ piece, seats }) => [piece, seats.length]));
  const loved = pieces
    .filter(({ id }) => counts.has(id))
    .sort((a, b) => counts.get(b.id)! - counts.get(a.id)!);
  return [loved.find(({ art }) => art), loved.find(({ art }) => !art)].filter((piece) => piece !== undefined);
}
