import { Dices } from "lucide-react";
import { useTranslation } from "react-i18next";

import { Easel } from "../../canvas/easel/Easel";
import { isBlank } from "../../canvas/paint/inspect";
import { SHEET_SIZE } from "../../ink/sheet";
import type { TelephoneView } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { useRoom, useSecondsUntil } from "../../room/context";
import { Picture } from "../../room/gallery/Picture";
import { IconButton } from "../../ui/Button";
import { widthInLetters } from "../../ui/letters";
import { useAnnouncement } from "../../ui/messages";
import { useRoomLanguage } from "../../ui/roomLanguage";
import { verbatim } from "../../ui/translator/verbatim";
import { HandIn } from "./HandIn";
import styles from "./Task.module.css";
import { useFollowedSheet } from "./useFollowedSheet";
import { useRoomInk } from "./useRoomInk";

/** More letters than fit two lines beside the button on a phone. */
const LONG_SENTENCE = 44;

function Original({ sheet, ends }: { sheet: number; ends: number | null }) {
  const { t } = useTranslation("telephone");
  const inkOf = useRoomInk();
  const seconds = useSecondsUntil(ends);
  return (
    <>
      <Picture art={{ ...SHEET_SIZE, ...inkOf(sheet), label: t("original") }} size="full" />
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
        {game.round === 1 && !done && (
          <IconButton icon={Dices} label={t("surprise")} onClick={() => move({ move: "surprise" })} />
        )}
        {!original && (
          <HandIn done={done} isEmpty={() => isBlank(sheet)} onHandIn={() => move({ move: "done" })} />
        )}
      </div>
      <Easel
        sheet={sheet}
        label={t("yourDrawing")}
        drawing={ready && !done && !original && !game.paused}
        maxBytes={maxBytes}
        overlay={original && <Original sheet={original} ends={game.look_ends} />}
      />
    </div>
  );
}
