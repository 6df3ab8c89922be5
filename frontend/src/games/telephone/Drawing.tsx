import { Dices } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Easel } from "../../canvas/easel/Easel";
import { isBlank } from "../../canvas/paint/inspect";
import type { TelephoneView } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { useRoom, useSecondsUntil } from "../../room/context";
import { Picture } from "../../room/gallery/Picture";
import { WipePiece } from "../../room/gallery/Pieces";
import { useRoomArt } from "../../room/gallery/useRoomArt";
import { HandIn } from "../../room/work/HandIn";
import { useFollowedSheet } from "../../room/work/useFollowedSheet";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import { IconButton } from "../../ui/Button";
import { widthInLetters } from "../../ui/letters";
import { useAnnouncement } from "../../ui/messages";
import { useRoomLanguage } from "../../ui/roomLanguage";
import { verbatim } from "../../ui/translator/verbatim";
import styles from "./Task.module.css";

/** More letters than fit two lines beside the button on a phone. */
const LONG_SENTENCE = 44;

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
  const lang = useRoomLanguage();
  const { t } = useTranslation("telephone");
  const { move } = useRoom();
  const { sheet, ready } = useFollowedSheet(game);
  const maxBytes = useAbout()?.limits.max_ink_bytes;
  const credits = useSourceCredits(game.source);
  const original = game.given?.sheet;
  const sentence = game.given?.text ?? game.offer;
  const brief = sentence ?? t(game.copying ? "tip.copy" : "tip.free");
  useAnnouncement(sentence && verbatim(sentence));

  return (
    <div className={styles.drawing}>
      <div className={styles.brief}>
        <p
          dir="auto"
          translate={sentence ? "no" : "yes"}
          lang={sentence ? lang : undefined}
          data-testid="brief"
          data-tip={!sentence}
          data-long={widthInLetters(brief) > LONG_SENTENCE}
        >
          {brief}
        </p>
        {game.given?.text && <WipePiece piece={{ text: game.given.text, credits }} />}
        {game.round === 1 && !done && (
          <IconButton icon={Dices} label={t("surprise")} onClick={() => move({ move: "surprise" })} />
        )}
        {!original && (
          <HandIn
            done={done}
            isEmpty={() => isBlank(sheet)}
            ifEmpty={t("empty.text")}
            onHandIn={() => move({ move: "done" })}
          />
        )}
      </div>
      <Easel
        sheet={sheet}
        label={t("yourDrawing")}
        drawing={ready && !done && !original && !game.paused}
        maxBytes={maxBytes}
        overlay={original && <Original game={game} sheet={original} />}
      />
    </div>
  );
}
