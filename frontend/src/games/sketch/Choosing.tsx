import { Dices } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { SketchView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { Curtain } from "../../room/frame/Curtain";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { TextInput } from "../../ui/fields";
import { Dots, Problem, Row, Stack } from "../../ui/Layout";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { useAction } from "../../ui/useAction";
import styles from "./Play.module.css";
import { Teammates } from "./Teammates";

function TypeWord() {
  const { t } = useTranslation("sketch");
  const { tryMove } = useRoom();
  const [word, setWord] = useState("");
  const { run, busy, problem } = useAction(() => tryMove({ move: "choose", word }));
  return (
    <form onSubmit={run}>
      <Stack>
        <TextInput
          aria-label={t("choosing.yourWord")}
          placeholder={t("choosing.yourWord")}
          autoFocus
          required
          value={word}
          onChange={(event) => setWord(event.target.value)}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" disabled={busy}>
          {t("choosing.draw")}
        </Button>
      </Stack>
    </form>
  );
}

export function Choosing({ game }: { game: SketchView }) {
  const lang = useRoomLanguage();
  const { t } = useTranslation("sketch");
  const { you, move, nameOf } = useRoom();
  if (game.drawer !== you.seat) {
    return (
      <Curtain>
        <Avatar seat={game.drawer} className={styles.pondering} />
        <h2>{t("choosing.next", { name: nameOf(game.drawer) })}</h2>
        <Dots />
        <Teammates game={game} />
      </Curtain>
    );
  }
  return (
    <Curtain>
      <h2>{t("choosing.title")}</h2>
      {game.choices ? (
        <Row centred role="group" aria-label={t("choosing.title")} className={styles.choices}>
          {game.choices.map((word) => (
            <Button
              key={word}
              tone="primary"
              dir="auto"
              lang={lang}
              onClick={() => move({ move: "choose", word })}
            >
              {word}
            </Button>
          ))}
        </Row>
      ) : (
        <TypeWord />
      )}
      {game.may_reroll !== undefined && (
        <Button
          size="small"
          icon={Dices}
          disabled={!game.may_reroll}
          onClick={() => move({ move: "reroll" })}
        >
          {t("choosing.reroll")}
        </Button>
      )}
      <Teammates game={game} />
    </Curtain>
  );
}
