/** The measures of a part. */
export const WIDTH = 700;
export const HEIGHT = 400;
export const PEEP_HEIGHT = HEIGHT / 10;
export const PARTS = ["head", "body", "feet"] as const;

export type Part = (typeof PARTS)[number];
