/** Keeps text of both directions in order. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u202a-\u202e\u2066-\u2068]/;

export const isPageRightToLeft = (): boolean => document.documentElement.dir === "rtl";

/** Text reads the way its first letter does. */
export function directionOf(text: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? "") ? "rtl" : "ltr";
}

/** What `<bdi>` does, for a name inside a string. Where all runs left to right, it adds nothing. */
export function isolated(text: string, always = isPageRightToLeft()): string {
  return always || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
