import { Dices } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { TelephoneView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Picture } from "../../room/gallery/Picture";
import { WipePiece } from "../../room/gallery/Pieces";
import { useRoomArt } from "../../room/gallery/useRoomArt";
import { Desk } from "../../room/work/Desk";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import { useUnderlay } from "../../room/work/useUnderlay";
import { IconButton } from "../../ui/Button";
import { Fading } from "./Fading";
import { MODES } from "./modes";
import { Ghost, Glimpse, Tear } from "./Overlays";
import styles from "./Task.module.css";

function tipOf({ copying, under, settings }: TelephoneView): string {
  if (copying) return "tip.copy";
  return under || MODES[settings.mode].album !== "chain" ? `settings.mode.hint.${settings.mode}` : "tip.free";
}

export function Drawing({ game, done }: { game: TelephoneView; done: boolean }) {
  const { t } = useTranslation("telephone");
  const { move } = useRoom();
  const { handed, fades } = MODES[game.settings.mode];
  const artOf = useRoomArt();
  const art = game.given?.sheet ? artOf(game.given.sheet, t("original")) : undefined;
  const credits = useSourceCredits(game.source);
  const under = useUnderlay(game.under, t("original"));
  const creditsUnder = useSourceCredits(...game.beneath);
  const [enlarged, setEnlarged] = useState(false);
  const isBeside = !!art && handed === "beside";
  const isCovered = !!art && (handed === "glimpse" || enlarged);

  const overlay = (
    <>
      {fades && <Fading game={game} />}
      {game.under?.torn !== undefined && <Tear third={game.under.torn} />}
      {art && handed === "ghost" && <Ghost art={art} />}
      {art && handed === "glimpse" && <Glimpse game={game} art={art} />}
      {art && enlarged && <Picture art={art} size="full" />}
      {art
        ? (handed !== "beside" || enlarged) && <WipePiece piece={{ art, credits }} corner />
        : under.art && <WipePiece piece={{ art: under.art, credits: creditsUnder }} corner />}
    </>
  );
  return (
    <div className={styles.desk} data-beside={isBeside}>
      <Desk
        game={game}
        done={done}
        brief={game.given?.text ?? game.offer}
        tip={isBeside ? "" : t(tipOf(game))}
        label={t("yourDrawing")}
        ifEmpty={t("empty.text")}
        held={isCovered || (!!under.art && !under.base)}
        base={under.base}
        overlay={overlay}
      >
        {game.given?.text && <WipePiece piece={{ text: game.given.text, credits }} />}
        {isBeside && (
          <button
            type="button"
            className={styles.beside}
            aria-pressed={enlarged}
            onClick={() => setEnlarged(!enlarged)}
          >
            <Picture art={art} size="full" />
          </button>
        )}
        {game.round === 1 && !done && (
          <IconButton icon={Dices} label={t("surprise")} onClick={() => move({ move: "surprise" })} />
        )}
      </Desk>
    </div>
  );
}
