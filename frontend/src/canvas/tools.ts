import type { Colour } from "../ink/colour";
import { SHAPES } from "./input/shapes";

export const TOOLS = ["pen", "eraser", "fill", "marker", "behind", ...SHAPES, "dropper"] as const;
export type Tool = (typeof TOOLS)[number];
export type Command = "undo" | "redo" | "clear";

/** What the drawer has in hand. */
export interface Kit {
  tool: Tool;
  /** The last tool that lays colour. It comes back when a colour is picked. */
  colouring: Tool;
  colour: Colour;
  size: number;
}

export const SIZES = [
  { name: "fine", size: 4, key: "1" },
  { name: "medium", size: 9, key: "2" },
  { name: "thick", size: 22, key: "3" },
  { name: "huge", size: 56, key: "4" },
] as const;

/** Those of the first toolbar, and more between and beyond them. */
export const ALL_SIZES = [2, 4, 9, 14, 22, 36, 56, 100];

export const PALETTE = [
  { name: "black", colour: 0x1f1b24 },
  { name: "grey", colour: 0x8e8c95 },
  { name: "red", colour: 0xe5322d },
  { name: "orange", colour: 0xfb8a1e },
  { name: "yellow", colour: 0xffd52e },
  { name: "green", colour: 0x1f8f47 },
  { name: "blue", colour: 0x2058d6 },
  { name: "purple", colour: 0x8440c9 },
  { name: "white", colour: 0xffffff },
  { name: "brown", colour: 0x80502a },
  { name: "pink", colour: 0xff8fbd },
  { name: "peach", colour: 0xf8c9a0 },
  { name: "lime", colour: 0x9bd93c },
  { name: "teal", colour: 0x1cbfae },
  { name: "sky", colour: 0x86d0fa },
] as const;

/** From light to dark. */
export const SKIN_TONES = [0xfde3d0, 0xf3c6a5, 0xe3ac82, 0xcc9062, 0xb07548, 0x8f5a34, 0x6b4026, 0x452a1b];
export const GREYS = [0xe2e1e6, 0xb9b7bf, 0x55525c];

export const FIRST_KIT: Kit = {
  tool: "pen",
  colouring: "pen",
  colour: PALETTE[0].colour,
  size: SIZES[1].size,
};

export const KEYS = {
  pen: "P",
  eraser: "E",
  fill: "F",
  marker: "M",
  behind: "B",
  line: "L",
  rectangle: "R",
  ellipse: "O",
  solidRectangle: "Shift+R",
  solidEllipse: "Shift+O",
  dropper: "I",
  whole: "0",
  undo: "Control+Z",
  redo: "Control+Y",
  clear: "Delete",
  colour: "C",
} as const;

export function withTool(kit: Kit, tool: Tool): Kit {
  if (tool === "dropper") return { ...kit, tool };
  return { ...kit, tool, colouring: tool === "eraser" ? "pen" : tool };
}

/** Whoever picks a colour wants to use it, so it puts the eraser or the dropper down. */
export function withColour(kit: Kit, colour: Colour): Kit {
  return { ...kit, colour, tool: kit.colouring };
}

/** Likewise, a size means nothing to the fill or the dropper. */
export function withSize(kit: Kit, size: number): Kit {
  return withTool({ ...kit, size }, hasNib(kit.tool) ? kit.tool : "pen");
}

export function hasNib(tool: Tool): boolean {
  return tool !== "fill" && tool !== "dropper";
}

export function withNextColour(kit: Kit, direction: 1 | -1): Kit {
  const index = PALETTE.findIndex(({ colour }) => colour === kit.colour);
  return withColour(kit, (PALETTE.at((index + direction) % PALETTE.length) ?? kit).colour);
}

export function withNextSize(kit: Kit): Kit {
  return withSize(kit, (SIZES.find(({ size }) => size > kit.size) ?? SIZES[0]).size);
}
