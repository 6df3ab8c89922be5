import type { ChatLine } from "../../net/protocol";

const COMINGS_AND_GOINGS = ["joined", "left", "claimed"];
/** A removed person's name may have been the abuse. */
const NOT_FOR_A_CROWD = ["removed", "voted_out", ...COMINGS_AND_GOINGS];

interface Reader {
  /** Where the game on show began. */
  firstLine: number;
  playing: boolean;
  isTv: boolean;
}

/** Whether a notice is worth its line. While a game is on, who came or went shows only until the next line. */
export function isNews({ seq, notice = "" }: ChatLine, newest: boolean, reader: Reader): boolean {
  if (seq < reader.firstLine || notice === "erased") return false;
  if (reader.isTv) return !NOT_FOR_A_CROWD.includes(notice);
  return newest || !reader.playing || !COMINGS_AND_GOINGS.includes(notice);
}
