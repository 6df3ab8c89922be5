import { Check, Pencil } from "lucide-react";
import { useCallback, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";

import { Easel } from "../../canvas/easel/Easel";
import { inkReaches, isBlank } from "../../canvas/paint/inspect";
import type { Sheet } from "../../ink/sheet";
import type { ExquisiteView } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { useAction } from "../../ui/useAction";
import styles from "./Desk.module.css";
import { HEIGHT, type Part, PEEP_HEIGHT } from "./paper";
import { Peep, WipePeep } from "./Peep";
import { Waiting } from "./Waiting";

export interface PartProps {
  game: ExquisiteView;
  part: Part;
}

interface Props extends PartProps {
  sheet: Sheet;
  ready: boolean;
}

/** What the artist may want to mend before handing in. Feet have no fold. */
function useFlaw(sheet: Sheet, part: Part): "empty" | "short" | null {
  const subscribe = useCallback((listener: () => void) => sheet.subscribe(listener), [sheet]);
  return useSyncExternalStore(subscribe, () => {
    if (isBlank(sheet)) return "empty";
    return part === "feet" || inkReaches(sheet, HEIGHT - PEEP_HEIGHT, HEIGHT) ? null : "short";
  });
}

/** One part, for one step. Once it is handed in the easel is only hidden, so that it keeps its pen. */
export function Desk({ game, part, sheet, ready }: Props) {
  const { t } = useTranslation("exquisite");
  const { you, move } = useRoom();
  const maxBytes = useAbout()?.limits.max_ink_bytes;
  const flaw = useFlaw(sheet, part);
  const [warning, setWarning] = useState(false);
  const done = game.done.includes(you.seat);
  const handIn = useAction(async () => {
    setWarning(false);
    await move({ move: "done" });
  });

  const fold = (
    <div className={styles.fold}>
      <span>{t("fold")}</span>
    </div>
  );
  return (
    <>
      {done && (
        <Waiting game={game} part={part}>
          <Button icon={Pencil} onClick={() => move({ move: "resume" })}>
            {t("resume")}
          </Button>
        </Waiting>
      )}
      <div className={styles.desk} hidden={done}>
        <div className={styles.easel} inert={handIn.busy}>
          <Easel
            sheet={sheet}
            label={t(`sheet.${part}`)}
            drawing={ready && !done && !game.paused}
            maxBytes={maxBytes}
            above={game.peep ? { height: PEEP_HEIGHT, content: <Peep path={game.peep} /> } : undefined}
            overlay={part !== "feet" && fold}
          />
        </div>
        {!done && (
          <div className={styles.foot}>
            <p className={styles.tip} role="status">
              {t(`tip.${flaw ?? "ready"}.${part}`)}
            </p>
            <div className={styles.buttons}>
              {game.peep && <WipePeep path={game.peep} source={game.source} />}
              <Button
                tone="primary"
                icon={Check}
                disabled={handIn.busy}
                onClick={flaw ? () => setWarning(true) : handIn.run}
              >
                {t("done")}
              </Button>
            </div>
          </div>
        )}
        {warning && flaw && (
          <Dialog title={t(`warning.${flaw}.title`)} onClose={() => setWarning(false)}>
            <p>{t(`warning.${flaw}.text`)}</p>
            <DialogActions>
              <Button tone="primary" onClick={() => setWarning(false)}>
                {t("resume")}
              </Button>
              <Button onClick={handIn.run}>{t("warning.anyway")}</Button>
            </DialogActions>
          </Dialog>
        )}
      </div>
    </>
  );
}
