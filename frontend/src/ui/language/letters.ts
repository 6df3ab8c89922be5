import type { CSSProperties } from "react";

/** A word's letters as a reader counts them. Firefox before 125 has no segmenter. */
export function lettersOf(word: string): string[] {
  if (typeof Intl.Segmenter === "undefined") return word.match(/\P{M}(?:\u094d\p{L}|\p{M})*/gu) ?? [];
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}

/** Han, kana, Hangul and their punctuation, which are as wide as they are tall. */
const SQUARE = "\\u3000-\\u9fff\\uac00-\\ud7a3\\uff01-\\uff60";
const UNSPACED = "\\u3000-\\u9fff\\uff01-\\uff60";
const OPENS = "(\\[“‘（「『【《〈";
const CLOSES = ")\\]”’,.!?:;…、。，．！？：；）」』】》〉・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
const UNBROKEN = new RegExp(`\\s*[${OPENS}]*(?:[^\\s${UNSPACED}]+|\\S)[${CLOSES}]*\\s*`, "gu");

/** About how many Latin letters would take as much room. */
export function widthInLetters(text: string): number {
  return lettersOf(text).length + (text.match(new RegExp(`[${SQUARE}]`, "g"))?.length ?? 0);
}

/** A line may end after any of these: a word, or a Chinese or Japanese character with the marks that cling to it. */
export function unbrokenRuns(text: string): string[] {
  return text.match(UNBROKEN) ?? [];
}

/** The width of the widest word, in small letters. A capital takes a third more. */
export function longestWord(text: string): number {
  const widths = unbrokenRuns(text).map(
    (run) => widthInLetters(run.trim()) + (run.match(/\p{Lu}/gu)?.length ?? 0) / 3,
  );
  return Math.max(1, ...widths);
}

/** Gives styles `--letters`, so that they can size a text for its widest word to fit. */
export const sizedFor = (text: string) => ({ "--letters": longestWord(text) }) as CSSProperties;
