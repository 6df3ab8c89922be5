/** Shapes as the points of one ordinary stroke, so that every painter knows them and one undo takes them back. */
import { EVEN_PRESSURE, type Point } from "../../ink/marks";
import { type Place, rounded } from "./trail";

export const SHAPES = ["line", "rectangle", "ellipse", "solidRectangle", "solidEllipse"] as const;
export type Shape = (typeof SHAPES)[number];

export function isShape(tool: string): tool is Shape {
  return SHAPES.some((shape) => shape === tool);
}

/** The shape that a drag makes. A `regular` one is a square, a circle, or a line at a multiple of 45 degrees. */
export function shapePoints(shape: Shape, start: Place, reached: Place, regular = false): Point[] {
  const from = middleOfPixel(start);
  const to = middleOfPixel(regular ? regularEnd(shape, start, reached) : reached);
  return OUTLINES[shape](from, to).map((place) => rounded({ ...place, pressure: EVEN_PRESSURE }));
}

const middleOfPixel = ({ x, y }: Place) => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 });

const OUTLINES: Record<Shape, (from: Place, to: Place) => Place[]> = {
  line: (from, to) => [from, to],
  rectangle,
  ellipse,
  solidRectangle: rectangle,
  solidEllipse: ellipse,
};

/** A painter bends a stroke round its points and leans each on its neighbours. One given three times stays put. */
function rectangle(from: Place, to: Place): Place[] {
  const corners = [{ x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return [from, ...corners.flatMap((corner) => [corner, corner, corner]), from];
}

/** A stroke passes through the middles between its points, so these are the corners of a polygon round the ellipse. */
function ellipse(from: Place, to: Place): Place[] {
  const across = (to.x - from.x) / 2;
  const down = (to.y - from.y) / 2;
  const sides = 4 * Math.max(2, Math.ceil(Math.sqrt(Math.hypot(across, down)) / 2));
  const half = Math.PI / sides;
  const at = (angle: number, reach: number) => ({
    x: from.x + across * (1 + reach * Math.cos(angle)),
    y: from.y + down * (1 + reach * Math.sin(angle)),
  });
  const corners = Array.from({ length: sides }, (_, side) => at((2 * side + 1) * half, 1 / Math.cos(half)));
  return [at(0, 1), ...corners, at(0, 1)];
}

function regularEnd(shape: Shape, from: Place, to: Place): Place {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const side = Math.max(Math.abs(across), Math.abs(down));
  const snapped = (by: number) => (shape === "line" && Math.abs(by) < side / 2 ? 0 : by < 0 ? -side : side);
  return { x: from.x + snapped(across), y: from.y + snapped(down) };
}
