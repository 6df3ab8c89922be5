/** Keys that follow each other within this time may be one line of typing. */
export const WORD_GAP_MS = 700;

/** Whether a key would put something other than a space into a text box. */
export function isLetter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && (/^\S$/u.test(key) || key === "Process" || key === "Dead");
}
