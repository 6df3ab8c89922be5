import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Colour } from "../../ink/colour";
import type { Sheet } from "../../ink/sheet";
import type { Workspace } from "../input/gesture";
import { isFull, Pen } from "../input/pen";
import { followPointer } from "../input/pointer";
import { Viewport } from "../input/zoom";
import type { BasePicture } from "../paint/painter";
import { colourOn, Display } from "../show/display";
import { atOnce, flowing } from "../show/pace";
import { type Command, type Kit, withColour, withTool } from "../tools";
import { useKit } from "./useKit";
import { useShortcuts } from "./useShortcuts";

interface Options {
  sheet: Sheet;
  base: BasePicture | undefined;
  drawing: boolean;
  maxBytes: number;
  fills: boolean;
}

/** Ties a canvas on a paper to a sheet and, while `drawing`, to the pointer and the keys. */
export function useEasel(
  paper: RefObject<HTMLElement | null>,
  canvas: RefObject<HTMLCanvasElement | null>,
  { sheet, base, drawing, maxBytes, fills }: Options,
) {
  const display = useRef<Display>(undefined);
  const pen = useRef<Pen>(undefined);
  const viewport = useRef<Viewport>(undefined);
  const [zoomed, setZoomed] = useState(false);
  const [chosen, setKit] = useKit(sheet);
  const kit: Kit = chosen.tool === "fill" && !fills ? withTool(chosen, "pen") : chosen;
  const [canUndo, setCanUndo] = useState(false);
  const [canRedo, setCanRedo] = useState(false);
  const [full, setFull] = useState(false);

  const run = (command: Command | "whole") =>
    command === "whole" ? viewport.current?.showWhole() : pen.current?.put({ type: command });
  const kitInHand = useEffectEvent(() => kit);
  // The limit is fetched, and may come in the middle of a stroke, which a new pen would end.
  const mostBytes = useEffectEvent(() => maxBytes);
  const checkRoom = useEffectEvent(() => setFull(isFull(sheet.bytes, maxBytes)));
  const takeColour = useEffectEvent((colour: Colour) => setKit(withColour(kit, colour)));
  useShortcuts(drawing, kit, (shortcut) =>
    "change" in shortcut ? setKit(shortcut.change) : run(shortcut.command),
  );

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const shown = new Display(canvas.current, sheet, {
      base,
      live: true,
      pace: atOnce,
      onSettled(history) {
        setCanUndo(history.canUndo);
        setCanRedo(history.canRedo);
        checkRoom();
      },
    });
    display.current = shown;
    return () => shown.close();
  }, [canvas, sheet, base]);

  useLayoutEffect(() => {
    display.current?.setPace(drawing ? atOnce : flowing());
  }, [sheet, base, drawing, maxBytes]);

  useLayoutEffect(() => {
    const area = paper.current;
    if (!drawing || !area || !canvas.current) return;
    const held = new Pen(
      sheet,
      () => mostBytes(),
      (wet) => display.current?.showWet(wet),
    );
    const workspace: Workspace = {
      canvas: canvas.current,
      pen: held,
      colourAt: (pixel) => colourOn(area, pixel),
      onDropper: (colour) => takeColour(colour),
    };
    const view = new Viewport(area, setZoomed);
    const stopFollowing = followPointer(area, workspace, view, () => kitInHand());
    viewport.current = view;
    pen.current = held;
    return () => {
      stopFollowing();
      view.showWhole();
      held.close();
      pen.current = undefined;
    };
  }, [paper, canvas, sheet, drawing]);

  return { enlarge: () => viewport.current?.fillRoom(), kit, setKit, run, canUndo, canRedo, full, zoomed };
}
