import { Dices } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { Easel } from "../../canvas/easel/Easel";
import { Painted } from "../../canvas/show/Painted";
import type { TelephoneView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Bubble, WipePiece } from "../../room/gallery/Pieces";
import { Wipe } from "../../room/gallery/Wipe";
import { useFollowedSheet } from "../../room/work/useFollowedSheet";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import { useWriting, WritingForm } from "../../room/work/WritingForm";
import { Button } from "../../ui/Button";
import { useAnnouncement } from "../../ui/messages";
import { verbatim } from "../../ui/translator/verbatim";
import { Doodle } from "./Doodle";
import { MODES } from "./modes";
import styles from "./Task.module.css";

function Described({ game }: { game: TelephoneView }) {
  const { t } = useTranslation("telephone");
  const { sheet } = useFollowedSheet(game);
  const wipe = (
    <Wipe credits={useSourceCredits(game.source)} corner>
      <Painted sheet={sheet} />
    </Wipe>
  );
  return <Easel sheet={sheet} label={t("toDescribe")} drawing={false} overlay={wipe} />;
}

/** The sentence that this one follows on from. */
function Before({ game, text }: { game: TelephoneView; text: string }) {
  const credits = useSourceCredits(game.source);
  useAnnouncement(verbatim(text));
  return (
    <div className={styles.before} translate="no" data-testid="brief">
      <Bubble text={text} seat={game.handed_by} />
      <WipePiece piece={{ text, credits }} />
    </div>
  );
}

/** A new offer takes the place of an empty box or of the last offer. What was typed is kept, and it is returned. */
function useSpareOffer(offer: string | null, typed: string, type: (text: string) => void): string | null {
  const [spare, setSpare] = useState<string | null>(null);
  const last = useRef(offer);
  const receive = useEffectEvent((offered: string) => {
    const isFree = typed.trim() === "" || typed === last.current;
    last.current = offered;
    if (isFree) type(offered);
    setSpare(isFree ? null : offered);
  });
  useEffect(() => {
    if (offer && offer !== last.current) receive(offer);
  }, [offer]);
  return spare === typed ? null : spare;
}

export function Writing({ game, done }: { game: TelephoneView; done: boolean }) {
  const { t } = useTranslation("telephone");
  const { move } = useRoom();
  const draft = useWriting(game);
  const spare = useSpareOffer(game.offer, draft.value, draft.set);
  const describing = game.task === "describe";
  return (
    <div className={styles.writing} data-describing={describing}>
      {describing && <Described game={game} />}
      {game.given?.text && <Before game={game} text={game.given.text} />}
      {!game.given && <Doodle />}
      <WritingForm
        draft={draft}
        done={done}
        label={t("yourSentence")}
        tip={t(`tip.${game.task}`)}
        ifEmpty={t("empty.text")}
        compact={describing}
        tools={
          !game.given &&
          MODES[game.settings.mode].list && (
            <Button icon={Dices} disabled={done} onClick={() => move({ move: "surprise" })}>
              {t("surprise")}
            </Button>
          )
        }
      >
        {spare && !done && (
          <Button size="small" onClick={() => draft.set(spare)}>
            {t("useOffer", { offer: spare })}
          </Button>
        )}
      </WritingForm>
    </div>
  );
}
