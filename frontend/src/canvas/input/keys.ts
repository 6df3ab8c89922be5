import { type Command, KEYS, type Kit, SIZES, TOOLS, withNextColour, withSize, withTool } from "../tools";

const TYPING = "input:not([type=color]), textarea, select, [contenteditable], dialog, [role=dialog]";

export type Shortcut = { command: Command | "whole" } | { change: (kit: Kit) => Kit };

export function isForField({ target, isComposing }: KeyboardEvent): boolean {
  return isComposing || (target instanceof Element && target.closest(TYPING) !== null);
}

/** What a key press asks of the easel. No letter by itself changes the picture, since it may be stray typing. */
export function shortcutFor(event: KeyboardEvent): Shortcut | undefined {
  if (event.altKey) return undefined;
  const key = labelOf(event);
  if (event.ctrlKey || event.metaKey) {
    const chord = `Control+${key}`;
    if (chord === KEYS.undo) return { command: event.shiftKey ? "redo" : "undo" };
    return chord === KEYS.redo ? { command: "redo" } : undefined;
  }
  if (key === KEYS.clear) return event.repeat ? undefined : { command: "clear" };
  if (key === KEYS.whole) return { command: "whole" };
  if (key === KEYS.colour) return { change: (kit) => withNextColour(kit, event.shiftKey ? -1 : 1) };
  const toolFor = (label: string) => TOOLS.find((name) => KEYS[name] === label);
  const tool = (event.shiftKey && toolFor(`Shift+${key}`)) || toolFor(key);
  if (tool) return { change: (kit) => withTool(kit, tool) };
  const size = SIZES.find((each) => each.key === key)?.size;
  return size === undefined ? undefined : { change: (kit) => withSize(kit, size) };
}

/** The key's Latin letter or digit, or on a layout that has none there, the one of its place. */
function labelOf({ key, code }: KeyboardEvent): string {
  return /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}
