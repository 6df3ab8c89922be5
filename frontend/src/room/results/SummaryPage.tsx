import type { ComponentType } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import useSWRImmutable from "swr/immutable";

import { api } from "../../net/http";
import type { Summary as Finished } from "../../net/protocol";
import { isRefusal } from "../../net/refusal";
import { Looks } from "../../ui/Avatar";
import { DeadEnd } from "../../ui/DeadEnd";
import { Card, Note } from "../../ui/Layout";
import { Loading, Page } from "../../ui/Page";
import { useShownLanguage } from "../../ui/language/roomLanguage";
import { usePageTitle } from "../../ui/device/title";
import { useScreens } from "../game/registry";
import { Expiry } from "../keeping/BeforeItGoes";
import { Awards } from "./Awards";
import { Outcome } from "./Outcome";
import styles from "./Results.module.css";
import { SaveMenu } from "./SaveMenu";

interface Props {
  /** Asks the reader to play. */
  Invitation: ComponentType<{ kind: string }>;
}

function FinishedGame({
  summaryKey,
  finished,
  Invitation,
}: Props & { summaryKey: string; finished: Finished }) {
  const { t } = useTranslation("room");
  const { game, seats } = finished;
  const { Summary, Finale } = useScreens(game.kind);
  const summary = { game, seats, summaryKey };
  useShownLanguage(finished.language);
  usePageTitle(t("name", { ns: game.kind }));
  return (
    <Page>
      <div className={styles.results}>
        <Card className={styles.outcome}>
          {Finale ? <Finale {...summary} /> : <Outcome game={game} seats={seats} />}
          <Note className={styles.heading}>{t("results.when", { date: new Date(finished.finished) })}</Note>
        </Card>
        <div className={styles.summary}>
          <Summary {...summary} />
          <Awards {...summary} />
        </div>
      </div>
      <div className={styles.actions}>
        <Invitation kind={game.kind} />
        <SaveMenu {...summary}>
          <Expiry expires={finished.expires} />
        </SaveMenu>
      </div>
    </Page>
  );
}

/** A finished game, for anyone who has its link. */
export default function SummaryPage({ Invitation }: Props) {
  const key = useParams().key!.replace(/\W+$/, "");
  const gone = (error: unknown) => isRefusal(error, "no_summary");
  const { data, error } = useSWRImmutable(["summary", key], () => api.summary(key), {
    shouldRetryOnError: (refusal) => !gone(refusal),
  });
  if (data) {
    return (
      <Looks seats={data.seats}>
        <FinishedGame summaryKey={key} finished={data} Invitation={Invitation} />
      </Looks>
    );
  }
  return error ? <DeadEnd reason={gone(error) ? "no_summary" : "unreachable"} /> : <Loading />;
}
