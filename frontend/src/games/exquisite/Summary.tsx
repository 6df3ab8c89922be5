import { useTranslation } from "react-i18next";

import type { ExquisiteView } from "../../net/protocol";
import { Gallery } from "../../room/gallery/Gallery";
import type { SummaryProps } from "../../room/game/contract";
import { exhibits } from "./exhibits";

export function Summary(summary: SummaryProps<ExquisiteView>) {
  const { t } = useTranslation("exquisite");
  return <Gallery game={summary.game} title={t("gallery.title")} exhibits={exhibits(summary)} />;
}
