import { Expand, Shrink } from "lucide-react";
import { type CSSProperties, type ReactNode, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../ink/sheet";
import { Button } from "../../ui/Button";
import type { BasePicture } from "../paint/painter";
import { hasNib, KEYS } from "../tools";
import styles from "./Easel.module.css";
import { NibOutline } from "./NibOutline";
import { Toolbar } from "./Toolbar";
import { useEasel } from "./useEasel";

interface Props {
  sheet: Sheet;
  label: string;
  /** Takes input and shows the tools. Otherwise the sheet is only shown. */
  drawing: boolean;
  maxBytes?: number;
  /** Whether the fill is among the tools. */
  fills?: boolean;
  /** Lies exactly over the paper. Pointers pass through it, except on its buttons and links. */
  overlay?: ReactNode;
  /** A picture under the ink, from `loadBase`. */
  base?: BasePicture;
  /** A strip joined to the top of the paper, which takes no ink. Its height is in the sheet's own pixels. */
  above?: { height: number; content: ReactNode };
}

/** Fills its parent, which needs a height, with a sheet and the tools to draw on it. */
export function Easel({
  sheet,
  label,
  drawing,
  maxBytes = Infinity,
  fills = true,
  overlay,
  base,
  above,
}: Props) {
  const { t } = useTranslation("canvas");
  const paper = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { kit, setKit, run, canUndo, canRedo, full, zoomed, enlarge } = useEasel(paper, canvas, {
    sheet,
    base,
    drawing,
    maxBytes,
    fills,
  });
  const paperHeight = sheet.height + (above?.height ?? 0);
  const shape = {
    "--ratio": sheet.width / paperHeight,
    "--share": sheet.height / paperHeight,
  } as CSSProperties;

  return (
    <div className={styles.easel} style={shape}>
      <div className={styles.layout} data-drawing={drawing}>
        <div className={styles.stage}>
          <div className={styles.frame}>
            <div ref={paper} className={styles.paper}>
              {above && <div className={styles.above}>{above.content}</div>}
              <div className={styles.sheet}>
                <canvas
                  ref={canvas}
                  className={styles.canvas}
                  width={sheet.width}
                  height={sheet.height}
                  role="img"
                  aria-label={label}
                  data-testid="sheet"
                />
                {drawing && !full && hasNib(kit.tool) && (
                  <NibOutline canvas={canvas} share={kit.size / sheet.width} />
                )}
                {overlay && <div className={styles.overlay}>{overlay}</div>}
              </div>
            </div>
            {drawing && full && (
              <p className={styles.full} role="alert">
                {t("full")}
              </p>
            )}
          </div>
          {zoomed && (
            <Button
              size="small"
              icon={Shrink}
              className={styles.whole}
              aria-keyshortcuts={KEYS.whole}
              onClick={() => run("whole")}
            >
              {t("wholeSheet")}
            </Button>
          )}
          {drawing && !zoomed && (
            <Button size="small" icon={Expand} className={styles.enlarge} onClick={enlarge}>
              {t("enlarge")}
            </Button>
          )}
        </div>
        {drawing && (
          <Toolbar
            kit={kit}
            fills={fills}
            onKit={setKit}
            onCommand={run}
            allowed={{ undo: canUndo && !full, redo: canRedo && !full, clear: !full }}
          />
        )}
      </div>
    </div>
  );
}
