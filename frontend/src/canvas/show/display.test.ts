import { afterEach, expect, test, vi } from "vitest";
import { Sheet } from "../../ink/sheet";
import { Display } from "./display";
import { atOnce } from "./pace";

afterEach(() => vi.unstubAllGlobals());

test("a closed display leaves the canvas to the next sheet, whatever its pen does", () => {
  const frames: FrameRequestCallback[] = [];
  vi.stubGlobal("requestAnimationFrame", (callback: FrameRequestCallback) => frames.push(callback));
  vi.stubGlobal("ImageData", Object);
  const canvas = Object.assign(new EventTarget(), { dataset: {}, getContext: () => null });
  const display = new Display(canvas as unknown as HTMLCanvasElement, new Sheet(12, 8), { pace: atOnce });
  frames.pop()!(0);
  expect(canvas.dataset).toEqual({ chunks: "0" });
  display.close();
  display.showWet(undefined);
  expect(frames).toEqual([]);
});
