/**
 * A control that has just appeared under a finger takes no tap: the tap was meant for what was there before.
 * Nor does a button that was just pressed, unless it lies in something marked `data-repeats`.
 * `base.css` takes the pointer away from what is marked here. Give a button a new `key` when its meaning changes.
 */
const CONTROLS = "a, button, label, summary";
/** Longer than the gap in a double tap, and shorter than it takes to read a button and reach for it. */
const SETTLE_MS = 400;
/** A control that goes this soon after a tap was sent away by it. */
const ANSWER_MS = 1000;

function unsettle(elements: Element[]): void {
  if (elements.length === 0) return;
  for (const element of elements) element.toggleAttribute("data-unsettled", true);
  setTimeout(() => elements.forEach((element) => element.removeAttribute("data-unsettled")), SETTLE_MS);
}

function controlsIn(node: Node): Element[] {
  if (!(node instanceof Element)) return [];
  return node.matches(CONTROLS) ? [node] : [...node.querySelectorAll(CONTROLS)];
}

export function guardTaps(): void {
  let tapped: Element | null = null;
  let tappedAt = 0;

  function noteTap({ target }: Event) {
    tapped = target instanceof Element ? target.closest(CONTROLS) : null;
    tappedAt = performance.now();
  }

  function noteChanges(changes: MutationRecord[]) {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes].flatMap(controlsIn));
    unsettle(added.filter((control) => control !== tapped));
    if (!tapped || tapped.isConnected) return;
    // Any old control may have been uncovered, or have moved into the gap.
    if (performance.now() - tappedAt < ANSWER_MS) unsettle([document.body]);
    tapped = null;
  }

  function notePress({ target }: Event) {
    const button = target instanceof Element && target.closest("button");
    if (button && !button.closest("[data-repeats]")) unsettle([button]);
  }

  /** An Enter that is held down must not go on to press whichever button gets the focus next. */
  function dropRepeat(event: KeyboardEvent) {
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
      event.preventDefault();
  }

  addEventListener("pointerdown", noteTap, true);
  addEventListener("click", notePress, true);
  addEventListener("keydown", dropRepeat, true);
  new MutationObserver(noteChanges).observe(document.body, { childList: true, subtree: true });
}
