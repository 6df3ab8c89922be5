/** Lays blocks out for a saved image. The layout runs the way the page does; what a block paints is never mirrored. */
import { isPageRightToLeft } from "../../ui/language/bidi";
import { type Block, type Brush, INK, token } from "./brush";

export async function place(brush: Brush, block: Block, x: number, y: number, scale = 1): Promise<void> {
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  await block.paint(brush);
  brush.restore();
}

function fromStart(offset: number, block: Block, width: number): number {
  return isPageRightToLeft() ? width - offset - block.width : offset;
}

function panel(brush: Brush, width: number, height: number, colour: string, radii: number[] = [0]): void {
  brush.beginPath();
  brush.roundRect(0, 0, width, height, radii);
  brush.fillStyle = colour;
  brush.fill();
}

function outline(brush: Brush, thickness: number): void {
  brush.strokeStyle = token(INK);
  brush.lineWidth = thickness;
  brush.stroke();
}

/** Blocks side by side, centred on one line. */
export function row(blocks: Block[], gap: number): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  const width = blocks.reduce((sum, block) => sum + block.width + gap, -gap);
  return {
    width,
    height,
    async paint(brush) {
      let x = 0;
      for (const block of blocks) {
        await place(brush, block, fromStart(x, block, width), (height - block.height) / 2);
        x += block.width + gap;
      }
    },
  };
}

/** Blocks one under another. */
export function column(blocks: Block[], gap: number): Block {
  const width = Math.max(0, ...blocks.map((block) => block.width));
  return {
    width,
    height: blocks.reduce((sum, block) => sum + block.height + gap, -gap),
    async paint(brush) {
      let y = 0;
      for (const block of blocks) {
        await place(brush, block, fromStart(0, block, width), y);
        y += block.height + gap;
      }
    },
  };
}

export function scaled(block: Block, scale: number): Block {
  const { width, height } = block;
  return { width: width * scale, height: height * scale, paint: (brush) => place(brush, block, 0, 0, scale) };
}

/** A block in a space of its own size, `across` and `down` of the way from one edge to the other. */
export function within(block: Block, width: number, height: number, across = 0.5, down = 0.5): Block {
  const [x, y] = [fromStart((width - block.width) * across, block, width), (height - block.height) * down];
  return { width, height, paint: (brush) => place(brush, block, x, y) };
}

/** A block on a coloured ground that reaches `margin` past it. With `radii`, the ground is outlined. */
export function mounted(block: Block, margin: number, colour: string, radii?: number[]): Block {
  const [width, height] = [block.width + 2 * margin, block.height + 2 * margin];
  return {
    width,
    height,
    async paint(brush) {
      brush.save();
      panel(brush, width, height, colour, radii);
      if (radii) brush.clip();
      await place(brush, block, margin, margin);
      brush.restore();
      if (!radii) return;
      panel(brush, width, height, "transparent", radii);
      outline(brush, 4);
    },
  };
}
