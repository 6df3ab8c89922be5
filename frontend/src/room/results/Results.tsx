import { LayoutGrid, RotateCcw } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { Game } from "../../net/protocol";
import { Card, Stack } from "../../ui/Layout";
import { Page } from "../../ui/Page";
import { useTitleNotice } from "../../ui/device/title";
import { ChatCard } from "../chat/ChatCard";
import { useRoom } from "../context";
import type { SummaryProps } from "../game/contract";
import { useScreens } from "../game/registry";
import { BeforeItGoes } from "../keeping/BeforeItGoes";
import { RoomMenu } from "../menu/RoomMenu";
import { Queue } from "../people/Queue";
import { RisingReactions } from "../reactions/RisingReactions";
import { AfterShowButton, StillShowing } from "../show/AfterShowButton";
import { useStart } from "../start/useStart";
import { Awards } from "./Awards";
import { AfterShow, Ending, useSummaryProps } from "./Ending";
import { Evening } from "./Evening";
import styles from "./Results.module.css";
import { SaveMenu } from "./SaveMenu";

function ResultsPage(summary: SummaryProps<Game>) {
  const { game } = summary;
  const { t } = useTranslation("room");
  const { room, send } = useRoom();
  const { Summary } = useScreens(game.kind);
  const { start, question, mayStart } = useStart();

  useTitleNotice(t("results.notice"));

  return (
    <Page menu={<RoomMenu />}>
      <div className={styles.results} data-game={game.kind} data-phase={game.phase}>
        <Card className={styles.outcome}>
          <Ending game={game} />
          <RisingReactions />
          <Queue />
        </Card>
        <div className={styles.summary}>
          <Summary {...summary} />
          <Awards {...summary} />
        </div>
        <ChatCard className={styles.chat} />
        {room.history.length > 1 && (
          <Card className={styles.evening}>
            <Stack>
              <h2>{t("evening.title")}</h2>
              <Evening />
            </Stack>
          </Card>
        )}
      </div>
      <div className={styles.actions}>
        <StillShowing className={styles.heading} />
        {mayStart && (
          <>
            <AfterShowButton tone="primary" icon={RotateCcw} className={styles.again} onClick={start}>
              {t("results.again")}
            </AfterShowButton>
            <AfterShowButton icon={LayoutGrid} onClick={() => send({ type: "lobby" })}>
              {t("results.lobby")}
            </AfterShowButton>
          </>
        )}
        <SaveMenu {...summary}>
          <BeforeItGoes />
        </SaveMenu>
        {question}
      </div>
    </Page>
  );
}

export function Results({ game }: { game: Game }) {
  const summary = useSummaryProps(game);
  return (
    <AfterShow game={game}>
      <ResultsPage {...summary} />
    </AfterShow>
  );
}
