import { Dices } from "lucide-react";
import { type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import { Easel } from "../../canvas/easel/Easel";
import { Painted } from "../../canvas/show/Painted";
import type { TelephoneView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Wipe } from "../../room/gallery/Wipe";
import { useDraft } from "../../room/useDraft";
import { HandIn } from "../../room/work/HandIn";
import { useFollowedSheet } from "../../room/work/useFollowedSheet";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import { Button } from "../../ui/Button";
import { holdComposingEnter } from "../../ui/fields";
import { Problem } from "../../ui/Layout";
import { useAction } from "../../ui/useAction";
import { Doodle } from "./Doodle";
import styles from "./Task.module.css";

const LONGEST = 120;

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
  const { move, tryMove } = useRoom();
  const draft = useDraft(`sentence ${game.step}`, game.text ?? "", (text) =>
    tryMove({ move: "write", text }),
  );
  const spare = useSpareOffer(game.offer, draft.value, draft.set);
  const describing = game.task === "describe";
  const isEmpty = () => draft.value.trim() === "";
  const handIn = useAction(async () => {
    await tryMove({ move: "write", text: draft.value });
    await tryMove({ move: "done" });
  });

  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!done && document.activeElement === document.body) box.current!.focus();
  }, [done]);

  function onKeyDown(event: KeyboardEvent) {
    holdComposingEnter(event);
    if (event.key !== "Enter" || event.defaultPrevented) return;
    event.preventDefault();
    if (!isEmpty() && !done) void handIn.run();
  }

  return (
    <div className={styles.writing} data-describing={describing}>
      {describing ? <Described game={game} /> : <Doodle />}
      <div className={styles.form}>
        <textarea
          ref={box}
          dir="auto"
          rows={2}
          maxLength={LONGEST}
          enterKeyHint="done"
          aria-label={t("yourSentence")}
          placeholder={t(`tip.${game.task}`)}
          readOnly={done}
          value={draft.value}
          onChange={(event) => draft.set(event.target.value.replaceAll("\n", " "))}
          onKeyDown={onKeyDown}
        />
        <div className={styles.buttons}>
          {!describing && (
            <Button icon={Dices} disabled={done} onClick={() => move({ move: "surprise" })}>
              {t("surprise")}
            </Button>
          )}
          <small>{draft.value.length > LONGEST - 30 && `${draft.value.length} / ${LONGEST}`}</small>
          <HandIn done={done} isEmpty={isEmpty} ifEmpty={t("empty.text")} onHandIn={() => handIn.run()} />
        </div>
        {spare && !done && (
          <Button size="small" onClick={() => draft.set(spare)}>
            {t("useOffer", { offer: spare })}
          </Button>
        )}
        <Problem>{handIn.problem}</Problem>
      </div>
    </div>
  );
}
