import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import useSWRImmutable from "swr/immutable";

import { api } from "../../net/http";
import type { Summary as Finished } from "../../net/protocol";
import { isRefusal } from "../../net/refusal";
import { Looks } from "../../ui/Avatar";
import { DeadEnd } from "../../ui/DeadEnd";
import { Card, Note, Row } from "../../ui/Layout";
import { Loading, Page } from "../../ui/Page";
import { useShownLanguage } from "../../ui/roomLanguage";
import { usePageTitle } from "../../ui/title";
import { useScreens } from "../game/registry";
import { Expiry } from "../keeping/BeforeItGoes";
import { Awards } from "./Awards";
import { DownloadResults } from "./DownloadResults";
import { Outcome } from "./Outcome";
import styles from "./Results.module.css";

function FinishedGame({ summaryKey, finished }: { summaryKey: string; finished: Finished }) {
  const { t } = useTranslation("room");
  const { game, seats } = finished;
  const { Summary, Finale } = useScreens(game.kind);
  const summary = { game, seats, summaryKey };
  useShownLanguage(finished.language);
  usePageTitle(t("name", { ns: game.kind }));
  return (
    <Page>
      <div className={styles.alone}>
        <Card className={styles.outcome}>
          {Finale ? <Finale {...summary} /> : <Outcome game={game} seats={seats} />}
          <Note className={styles.heading}>{t("results.when", { date: new Date(finished.finished) })}</Note>
          <Expiry expires={finished.expires} />
          <Row centred>
            <DownloadResults kind={game.kind} summaryKey={summaryKey} />
          </Row>
        </Card>
        <Awards {...summary} />
        <Summary {...summary} />
      </div>
    </Page>
  );
}

/** A finished game, for anyone who has its link. */
export default function SummaryPage() {
  const key = useParams().key!.replace(/\W+$/, "");
  const gone = (error: unknown) => isRefusal(error, "no_summary");
  const { data, error } = useSWRImmutable(["summary", key], () => api.summary(key), {
    shouldRetryOnError: (refusal) => !gone(refusal),
  });
  if (data) {
    return (
      <Looks seats={data.seats}>
        <FinishedGame summaryKey={key} finished={data} />
      </Looks>
    );
  }
  return error ? <DeadEnd reason={gone(error) ? "no_summary" : "unreachable"} /> : <Loading />;
}
