import { Pencil } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";

import type { ShowdownView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { WipePiece } from "../../room/gallery/Pieces";
import { Desk, DeskFrame } from "../../room/work/Desk";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import { useWriting, WritingForm } from "../../room/work/WritingForm";
import { sizedFor } from "../../ui/language/letters";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { playSound } from "../../ui/device/sound";
import { useTitleNotice } from "../../ui/device/title";
import { Result } from "./Result";
import styles from "./Stage.module.css";
import { Waiting } from "./Waiting";
import { Final, Pair, Review } from "./Voting";

const LONG_PROMPT = 44;

export function Play({ game }: { game: ShowdownView }) {
  const { you } = useRoom();
  const { t } = useTranslation("showdown");
  const lang = useRoomLanguage();
  const { phase, step, round, settings, prompt, source, done, working } = game;
  const needed = phase === "review" ? !!game.wall : done === false;
  const heading = t(`${needed ? "do" : "watch"}.${phase}`);
  const draft = useWriting(game);
  const credits = useSourceCredits(source);
  const wipe = source?.seat && <WipePiece piece={{ text: prompt!, credits }} />;
  const atWork = phase === "prompting" || phase === "drawing";
  const draws = phase === "drawing" && game.sheet !== null;

  useTitleNotice(needed ? heading : null);
  useEffect(() => playSound("turn"), [step]);

  function scene() {
    if (phase === "result") return <Result game={game} />;
    if (phase === "final") return <Final game={game} />;
    if (phase === "judging" && needed) return <Pair game={game} />;
    if (game.wall) return <Review game={game} wall={game.wall} />;
    if (phase !== "prompting" || done === null) return <Waiting game={game} />;
    return (
      <WritingForm
        draft={draft}
        done={done}
        label={t("do.prompting")}
        tip={t("yourPrompt")}
        ifEmpty={t("empty.prompt")}
      />
    );
  }

  return (
    <DeskFrame
      prompt={heading}
      progress={t("roundOf", { round, rounds: settings.rounds })}
      stage={draws ? "easel" : "page"}
      showsPlayers={!atWork || you.role === "screen"}
      markOf={({ id }) => (working.includes(id) ? { icon: <Pencil />, label: t("atWork") } : {})}
    >
      {draws ? (
        <Desk
          key={step}
          game={game}
          done={!!done}
          brief={prompt!}
          label={t("yourDrawing")}
          ifEmpty={t("empty.drawing")}
        >
          {wipe}
        </Desk>
      ) : (
        <div key={step} className={styles.stage} data-showing={phase === "final" || phase === "result"}>
          <header>
            {prompt && (
              <p
                lang={lang}
                dir="auto"
                translate="no"
                data-testid="brief"
                data-long={prompt.length > LONG_PROMPT}
                style={sizedFor(prompt)}
              >
                {prompt}
              </p>
            )}
            {wipe}
          </header>
          {scene()}
        </div>
      )}
    </DeskFrame>
  );
}
