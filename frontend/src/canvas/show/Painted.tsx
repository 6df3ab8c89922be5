import { type ComponentProps, useLayoutEffect, useRef } from "react";

import type { Sheet } from "../../ink/sheet";
import { Display } from "./display";
import { flowing } from "./pace";

/** A sheet as it stands, which follows any ink that comes. */
export function Painted({ sheet, ...rest }: { sheet: Sheet } & ComponentProps<"canvas">) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const display = new Display(canvas.current!, sheet, { pace: flowing() });
    return () => display.close();
  }, [sheet]);
  return <canvas ref={canvas} width={sheet.width} height={sheet.height} {...rest} />;
}
