import { Dices } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { TelephoneView } from "../../net/protocol";
import { useRoom, useSecondsUntil } from "../../room/context";
import { Picture } from "../../room/gallery/Picture";
import { WipePiece } from "../../room/gallery/Pieces";
import { useRoomArt } from "../../room/gallery/useRoomArt";
import { Desk } from "../../room/work/Desk";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import { IconButton } from "../../ui/Button";
import styles from "./Task.module.css";

function Original({ game, sheet }: { game: TelephoneView; sheet: number }) {
  const { t } = useTranslation("telephone");
  const art = useRoomArt()(sheet, t("original"));
  const credits = useSourceCredits(game.source);
  const seconds = useSecondsUntil(game.look_ends);
  return (
    <>
      <Picture art={art} size="full" />
      <WipePiece piece={{ art, credits }} corner />
      <b className={styles.countdown}>{seconds}</b>
    </>
  );
}

export function Drawing({ game, done }: { game: TelephoneView; done: boolean }) {
  const { t } = useTranslation("telephone");
  const { move } = useRoom();
  const credits = useSourceCredits(game.source);
  const original = game.given?.sheet;
  return (
    <Desk
      game={game}
      done={done}
      brief={game.given?.text ?? game.offer}
      tip={t(game.copying ? "tip.copy" : "tip.free")}
      label={t("yourDrawing")}
      ifEmpty={t("empty.text")}
      held={!!original}
      overlay={original && <Original game={game} sheet={original} />}
    >
      {game.given?.text && <WipePiece piece={{ text: game.given.text, credits }} />}
      {game.round === 1 && !done && (
        <IconButton icon={Dices} label={t("surprise")} onClick={() => move({ move: "surprise" })} />
      )}
    </Desk>
  );
}
