/** 0xRRGGBB. */
export type Colour = number;

export const WHITE: Colour = 0xffffff;

export const redOf = (colour: Colour): number => (colour >> 16) & 255;
export const greenOf = (colour: Colour): number => (colour >> 8) & 255;
export const blueOf = (colour: Colour): number => colour & 255;

export function rgb(red: number, green: number, blue: number): Colour {
  return (red << 16) | (green << 8) | blue;
}

/** `main` with `share` 256ths of `other` stirred in. */
export function mix(main: Colour, other: Colour, share: number): Colour {
  const rest = 256 - share;
  // Red and blue are far enough apart to be multiplied as one number.
  const redAndBlue = Math.imul(main & 0xff00ff, rest) + Math.imul(other & 0xff00ff, share) + 0x800080;
  const green = (main & 0xff00) * rest + (other & 0xff00) * share + 0x8000;
  return ((redAndBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}

export function toHex(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function fromHex(hex: string): Colour {
  return Number.parseInt(hex.slice(1), 16);
}
