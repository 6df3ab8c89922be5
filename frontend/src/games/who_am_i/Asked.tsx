import { ArrowRight, MessagesSquare } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { WhoAmITurn, WhoAmIView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { Note, Row } from "../../ui/Layout";
import { widthInLetters } from "../../ui/language/letters";
import { useAnnouncement } from "../../ui/messages";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { verbatim } from "../../ui/translator/verbatim";
import { useFocusOnArrival } from "../../ui/device/focus";
import styles from "./Play.module.css";
import { VoteButtons } from "./VoteButtons";
import { Answer, Ballot } from "./Votes";

/** What the asker can do once the votes are in. */
function Decision({ game }: { game: WhoAmIView }) {
  const { t } = useTranslation("who_am_i");
  const { move } = useRoom();
  // Not a button: a second Enter must not take the next step too.
  const group = useFocusOnArrival<HTMLDivElement>();
  return (
    <Row
      centred
      ref={group}
      role="group"
      aria-label={t("yourCall")}
      className={styles.decision}
      tabIndex={-1}
    >
      {game.phase === "result" ? (
        <Button tone="primary" icon={ArrowRight} onClick={() => move({ move: "next" })}>
          {t("next")}
        </Button>
      ) : (
        <Button tone="primary" onClick={() => move({ move: "accept" })}>
          {t("accept", { answer: t(`vote.${game.majority}`) })}
        </Button>
      )}
      {game.phase === "deciding" && (
        <Button icon={MessagesSquare} onClick={() => move({ move: "discuss" })}>
          {t("discuss")}
        </Button>
      )}
    </Row>
  );
}

/** A question or a guess, from the first vote to the answer. */
export function Asked({ game, turn }: { game: WhoAmIView; turn: WhoAmITurn }) {
  const lang = useRoomLanguage();
  const { t } = useTranslation("who_am_i");
  const { you, nameOf } = useRoom();
  const mine = turn.seat === you.seat;
  const open = game.phase === "voting" || game.phase === "discussing";
  const character = game.notes.find((note) => note.seat === turn.seat)?.character;
  const name = nameOf(turn.seat);
  const lead = t(`lead.${turn.kind}.${mine ? "mine" : character ? "known" : "unknown"}`, { name, character });
  const text = turn.aloud ? t("aloud") : turn.text;
  useAnnouncement(mine ? null : `${lead} ${turn.text ? verbatim(turn.text) : text}`);

  return (
    <>
      <div>
        <Note className={styles.lead}>{lead}</Note>
        <h2 className={styles.question} dir="auto" lang={lang} data-long={widthInLetters(text) > 80}>
          {text}
        </h2>
      </div>
      {turn.answer && (
        <p className={styles.answer}>
          <Answer turn={turn} />
        </p>
      )}
      {open && you.playing && !mine && <VoteButtons turn={turn} />}
      {mine && game.phase !== "voting" && <Decision key={game.step} game={game} />}
      {turn.votes.length > 0 && <Ballot votes={turn.votes} nameOf={nameOf} />}
      {turn.kind === "guess" && turn.answer === "yes" && <Confetti />}
    </>
  );
}
