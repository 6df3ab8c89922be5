import { Play } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Hearts } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { verbatim } from "../../ui/translator/verbatim";
import type { Exhibit } from "./exhibit";
import styles from "./Gallery.module.css";
import { gifOf, imageOf } from "./images";
import { Loop, SpeedButtons } from "./Loop";
import { Picture } from "./Picture";
import { Captioned, Turn } from "./Pieces";
import { SaveButton } from "./SaveButton";

interface Props {
  exhibit: Exhibit;
  kind: string;
  hearts: Hearts[];
  onClose: () => void;
}

/** One exhibit, drawn again, to be saved. */
export function Closeup({ exhibit, kind, hearts, onClose }: Props) {
  const { t } = useTranslation("gallery");
  const [showing, setShowing] = useState(0);
  const { title, pieces } = exhibit;
  const [speed, setSpeed] = useState(exhibit.loop?.speed ?? 0);
  const loop = exhibit.loop && { ...exhibit.loop, speed };
  const alone = pieces.length === 1 ? pieces[0]!.art : undefined;

  const actions = (
    <DialogActions>
      {loop && <SpeedButtons speed={speed} onChange={setSpeed} />}
      {!loop && pieces.some(({ art }) => art) && (
        <Button size="small" icon={Play} onClick={() => setShowing(showing + 1)}>
          {t("replay")}
        </Button>
      )}
      <SaveButton size="small" fileTitle={title} make={(report) => imageOf(exhibit, kind, report)}>
        {t("png")}
      </SaveButton>
      <SaveButton size="small" fileTitle={title} make={(report) => gifOf({ ...exhibit, loop }, kind, report)}>
        {t("gif")}
      </SaveButton>
    </DialogActions>
  );
  if (alone) {
    return (
      <Dialog wide={alone.width > alone.height} title={verbatim(title)} onClose={onClose}>
        <div className={styles.closeup}>
          <div className={styles.alone} style={{ "--ratio": alone.width / alone.height } as CSSProperties}>
            <Captioned piece={{ ...pieces[0]!, text: undefined }} hearts={hearts}>
              <Picture art={alone} size="full" replay={showing} />
            </Captioned>
          </div>
          {actions}
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("name", { ns: kind })} onClose={onClose}>
      {loop && <Loop {...loop} />}
      {actions}
      <div>
        {pieces.map((piece) => (
          <Turn key={piece.id} piece={piece} hearts={hearts}>
            {piece.art && <Picture art={piece.art} replay={loop ? undefined : showing} />}
          </Turn>
        ))}
      </div>
    </Dialog>
  );
}
