import { Download, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import type { Game } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { Problem } from "../../ui/Layout";
import { Progress } from "../../ui/Progress";
import { ShareButton } from "../../ui/ShareButton";
import { useAction } from "../../ui/useAction";
import { artworksOf } from "../gallery/exhibit";
import { exhibitsOf } from "../gallery/hanging";
import { posterOf } from "../gallery/images";
import { SaveButton } from "../gallery/SaveButton";
import { printWhole } from "../gallery/usePrinting";
import type { SummaryProps } from "../game/contract";
import { useScreens } from "../game/registry";
import { useSharedAddress } from "../lobby/Invite";
import { DownloadResults } from "./DownloadResults";

function Pictures(summary: SummaryProps<Game>) {
  const { t } = useTranslation("gallery");
  const { game } = summary;
  const exhibits = exhibitsOf(summary, useScreens(game.kind).annotate);
  const printing = useAction((report) => printWhole(artworksOf(exhibits), report));
  if (exhibits.length === 0) return null;
  return (
    <>
      <SaveButton
        fileTitle={t("name", { ns: game.kind })}
        make={(report) => posterOf(exhibits, game, report)}
      >
        {t("poster")}
      </SaveButton>
      <Button icon={Printer} disabled={printing.busy} onClick={printing.run}>
        {t("print")}
        <Progress busy={printing.busy} percent={printing.percent} />
      </Button>
      <Problem>{printing.problem}</Problem>
    </>
  );
}

/** Every way to keep a finished game. It needs no seat: the children add what does. */
export function SaveMenu({ children, ...summary }: SummaryProps<Game> & { children: ReactNode }) {
  const { t } = useTranslation("room");
  const link = useSharedAddress(`s/${summary.summaryKey}`);
  return (
    <DialogButton icon={Download} title={t("results.save")} data-link={link}>
      <ShareButton tone="primary" url={link} shareLabel={t("ui:share")}>
        {t("results.share")}
      </ShareButton>
      <Pictures {...summary} />
      <DownloadResults kind={summary.game.kind} summaryKey={summary.summaryKey} />
      {children}
    </DialogButton>
  );
}
