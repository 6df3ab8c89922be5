import type { Kit } from "../tools";
import { beginGesture, type Workspace, type Gesture } from "./gesture";
import { Pinch, placeOf } from "./pinch";
import { distance, type Sample } from "./trail";
import type { Viewport } from "./zoom";

/**
 * Once a stylus has been seen, a touch wider than this, in CSS pixels, is the hand that holds it.
 * Until then size says nothing: WebKit reports a flat finger as wider still.
 */
const PALM_WIDTH = 90;
/** For this long after a stylus was near, a touch is the hand that holds it. */
const STYLUS_NEAR_MS = 1500;
/** A touch that is cancelled, or joined by another, this soon was a palm or a gesture. */
const MISTAKE_MS = 500;
/** Others see a finger's line once it has been alone for this long and gone this far, in CSS pixels. */
const ALONE_MS = 150;
const RESTING_REACH = 16;
const STYLUS_ERASER_BUTTON = 5;

interface Contact {
  down: PointerEvent;
  gesture: Gesture;
  /** Gives way to a pinch however long it has been down. */
  resting: boolean;
  alone: boolean;
}

/** Lets one pointer at a time draw on the paper, or two fingers move it. Returns the function that stops it. */
export function followPointer(
  paper: HTMLElement,
  workspace: Workspace,
  viewport: Viewport,
  kit: () => Kit,
): () => void {
  const { canvas, pen } = workspace;
  const pinch = new Pinch(viewport);
  let contact: Contact | undefined;
  let aloneTimer: ReturnType<typeof setTimeout> | undefined;
  let stylusSeenAt = -Infinity;

  function sampleOf(event: PointerEvent, box = canvas.getBoundingClientRect()): Sample {
    return {
      x: ((event.clientX - box.left) * canvas.width) / box.width,
      y: ((event.clientY - box.top) * canvas.height) / box.height,
      time: event.timeStamp,
      force: event.pointerType === "pen" ? event.pressure : undefined,
    };
  }

  function isPalm(event: PointerEvent): boolean {
    if (event.pointerType !== "touch" || stylusSeenAt === -Infinity) return false;
    const nearStylus = event.timeStamp - stylusSeenAt < STYLUS_NEAR_MS;
    return nearStylus || Math.max(event.width, event.height) > PALM_WIDTH;
  }

  function takeBack(): void {
    pen.takeBack();
    contact = undefined;
  }

  /** A line that was well under way is kept. */
  function interrupt({ down, resting }: Contact, event: PointerEvent): void {
    if (resting || event.timeStamp - down.timeStamp < MISTAKE_MS) pen.takeBack();
    else pen.end();
    contact = undefined;
  }

  function confirmIfSure(): void {
    if (contact?.alone && !contact.resting) contact.gesture.confirm?.();
  }

  function press(event: PointerEvent): void {
    const touch = event.pointerType === "touch";
    if (event.pointerType === "pen") pinch.forget();
    if (event.pointerType === "pen" && contact?.down.pointerType === "touch") takeBack();
    if (isPalm(event) || (contact && contact.down.pointerType !== "touch")) return;
    if (touch) pinch.press(event);
    if (contact && touch) interrupt(contact, event);
    const flipped = event.button === STYLUS_ERASER_BUTTON;
    if (contact || pinch.active || event.target !== canvas || (event.button !== 0 && !flipped)) return;

    canvas.setPointerCapture(event.pointerId);
    const gesture = beginGesture(workspace, flipped ? { ...kit(), tool: "eraser" } : kit(), sampleOf(event));
    const begun = (contact = { down: event, gesture, resting: touch, alone: !touch });
    confirmIfSure();
    clearTimeout(aloneTimer);
    aloneTimer = setTimeout(() => {
      begun.alone = true;
      confirmIfSure();
    }, ALONE_MS);
  }

  function move(event: PointerEvent): void {
    if (event.pointerType === "pen") stylusSeenAt = event.timeStamp;
    if (isPalm(event)) pinch.lift(event);
    pinch.move(event);
    if (event.pointerId !== contact?.down.pointerId) return;
    if (isPalm(event) && event.timeStamp - contact.down.timeStamp < MISTAKE_MS) {
      takeBack();
      return;
    }
    // Browsers withhold coalesced events from pages on plain http.
    const merged = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    const box = canvas.getBoundingClientRect();
    for (const each of merged.length > 0 ? merged : [event]) {
      contact.gesture.follow?.(sampleOf(each, box), event.shiftKey);
    }
    contact.resting &&= distance(placeOf(event), placeOf(contact.down)) < RESTING_REACH;
    confirmIfSure();
  }

  function lift(event: PointerEvent): void {
    if (event.pointerType === "pen") stylusSeenAt = event.timeStamp;
    pinch.lift(event);
    if (event.pointerId !== contact?.down.pointerId) return;
    if (event.type === "pointerup") contact.gesture.finish();
    else interrupt(contact, event);
    contact = undefined;
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const prevent = (event: Event) => {
    event.preventDefault();
  };
  paper.addEventListener("pointerdown", press, options);
  paper.addEventListener("pointermove", move, options);
  paper.addEventListener("pointerup", lift, options);
  paper.addEventListener("pointercancel", lift, options);
  paper.addEventListener("lostpointercapture", lift, options);
  paper.addEventListener("wheel", viewport.turnWheel, options);
  // A slow stroke is not a long press, and quick taps are dots, not a call for the magnifier.
  canvas.addEventListener("contextmenu", prevent, options);
  canvas.addEventListener("touchstart", prevent, options);
  return () => {
    clearTimeout(aloneTimer);
    listening.abort();
  };
}
