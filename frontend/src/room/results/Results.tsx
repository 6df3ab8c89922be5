import { LayoutGrid, RotateCcw } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { Game } from "../../net/protocol";
import { CopyButton } from "../../ui/CopyButton";
import { Card, Row, Stack } from "../../ui/Layout";
import { Page } from "../../ui/Page";
import { useTitleNotice } from "../../ui/title";
import { ChatCard } from "../chat/ChatCard";
import { useRoom } from "../context";
import type { SummaryProps } from "../game/contract";
import { useScreens } from "../game/registry";
import { BeforeItGoes } from "../keeping/BeforeItGoes";
import { useSharedAddress } from "../lobby/Invite";
import { RoomMenu } from "../menu/RoomMenu";
import { Queue } from "../people/Queue";
import { RisingReactions } from "../reactions/RisingReactions";
import { AfterShowButton, StillShowing } from "../show/AfterShowButton";
import { useStart } from "../start/useStart";
import { Awards } from "./Awards";
import { DownloadResults } from "./DownloadResults";
import { AfterShow, Ending, useSummaryProps } from "./Ending";
import { Evening } from "./Evening";
import styles from "./Results.module.css";

function ResultsPage(summary: SummaryProps<Game>) {
  const { game, summaryKey } = summary;
  const { t } = useTranslation("room");
  const { room, you, send } = useRoom();
  const { Summary } = useScreens(game.kind);
  const { start, question, mayStart } = useStart();
  const link = useSharedAddress(`s/${summaryKey}`);

  useTitleNotice(t("results.notice"));

  return (
    <Page menu={<RoomMenu />}>
      <div className={styles.results} data-game={game.kind} data-phase={game.phase}>
        <Card className={styles.outcome}>
          <Ending game={game} />
          <RisingReactions />
          <Row centred>
            {mayStart && (
              <>
                <AfterShowButton tone="primary" icon={RotateCcw} onClick={start}>
                  {t("results.again")}
                </AfterShowButton>
                <AfterShowButton icon={LayoutGrid} onClick={() => send({ type: "lobby" })}>
                  {t("results.lobby")}
                </AfterShowButton>
              </>
            )}
            <CopyButton text={link} data-link={link}>
              {t("results.share")}
            </CopyButton>
            {you.host && <DownloadResults kind={game.kind} summaryKey={summaryKey} />}
          </Row>
          <Queue />
          {question}
          <StillShowing className={styles.heading} />
          <BeforeItGoes />
        </Card>
        <ChatCard />
        <div className={styles.summary}>
          <Awards {...summary} />
          <Summary {...summary} />
        </div>
        {room.history.length > 1 && (
          <Card className={styles.evening}>
            <Stack>
              <h2>{t("evening.title")}</h2>
              <Evening />
            </Stack>
          </Card>
        )}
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
