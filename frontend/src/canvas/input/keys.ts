import { type Command, KEYS, type Kit, SIZES, TOOLS, withNextColour, withSize, withTool } from "../tools";

const TYPING = "input:not([type=color]), textarea, select, [contenteditable], dialog, [role=dialog]";

export type Shortcut = { command: Command | "whole" } | { change: (kit: Kit) => Kit };

/** What a key press asks of the easel. Keys typed into a field or a dialog ask nothing. */
export function shortcutFor(event: KeyboardEvent): Shortcut | undefined {
  if (event.altKey || event.isComposing || event.defaultPrevented) return undefined;
  if (event.target instanceof Element && event.target.closest(TYPING)) return undefined;
  const key = labelOf(event);
  if (key === KEYS.undo) return { command: event.shiftKey ? "redo" : "undo" };
  if (key === KEYS.redo) return { command: "redo" };
  if (event.ctrlKey || event.metaKey) return undefined;
  if (key === KEYS.clear) return event.repeat ? undefined : { command: "clear" };
  if (key === KEYS.whole) return { command: "whole" };
  if (key === KEYS.colour) return { change: (kit) => withNextColour(kit, event.shiftKey ? -1 : 1) };
  const tool = TOOLS.find((name) => KEYS[name] === key);
  if (tool) return { change: (kit) => withTool(kit, tool) };
  const size = SIZES.find((each) => each.key === key)?.size;
  return size === undefined ? undefined : { change: (kit) => withSize(kit, size) };
}

/** The key's Latin letter or digit, or on a layout that has none there, the one of its place. */
function labelOf({ key, code }: KeyboardEvent): string {
  return /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}
