import type { Colour } from "../../ink/colour";
import type { InkTool } from "../../ink/marks";
import type { Kit, Tool } from "../tools";
import type { Pen } from "./pen";
import { isShape, shapePoints } from "./shapes";
import { type Place, type Sample, Trail } from "./trail";

/** What a tool does between a press and its lift. Nothing reaches the sheet until `confirm` or `finish`. */
export interface Gesture {
  follow?: (sample: Sample, regular: boolean) => void;
  /** The press is known to be no pinch. */
  confirm?: () => void;
  finish: () => void;
}

/** What the tools work on. */
export interface Workspace {
  canvas: HTMLCanvasElement;
  pen: Pen;
  colourAt: (pixel: Place) => Colour;
  onDropper: (colour: Colour) => void;
}

const INK_TOOL_OF: Partial<Record<Tool, InkTool>> = {
  eraser: "eraser",
  marker: "marker",
  behind: "behind",
  solidRectangle: "solid",
  solidEllipse: "solid",
};

export function beginGesture(workspace: Workspace, { tool, colour, size }: Kit, start: Sample): Gesture {
  const { canvas, pen } = workspace;
  const nib = { tool: INK_TOOL_OF[tool] ?? "pen", colour, size };

  if (tool === "fill") return { finish: () => pen.put({ type: "fill", colour, ...pixelAt(start, canvas) }) };

  if (tool === "dropper") {
    let aim = start;
    return {
      follow: (sample) => (aim = sample),
      finish: () => workspace.onDropper(workspace.colourAt(pixelAt(aim, canvas))),
    };
  }

  if (isShape(tool)) {
    const follow = (to: Sample, regular: boolean) => pen.draft(nib, shapePoints(tool, start, to, regular));
    follow(start, false);
    return { follow, finish: () => pen.end() };
  }

  const trail = new Trail(start, canvas.width / canvas.getBoundingClientRect().width, nib.tool !== "pen");
  pen.draft(nib, [trail.first]);
  return {
    follow(sample) {
      const point = trail.follow(sample);
      if (point) pen.extend(point);
    },
    confirm: () => pen.confirm(),
    finish() {
      const point = trail.finish();
      if (point) pen.extend(point);
      pen.end();
    },
  };
}

function pixelAt({ x, y }: Place, { width, height }: HTMLCanvasElement): Place {
  const inside = (at: number, size: number) => Math.min(size - 1, Math.max(0, Math.floor(at)));
  return { x: inside(x, width), y: inside(y, height) };
}
