import { useTranslation } from "react-i18next";

import type { ExquisiteView } from "../../net/protocol";
import { Gallery } from "../../room/gallery/Gallery";
import type { SummaryProps } from "../../room/game/contract";
import { annotate } from "./figures";

export function Summary(summary: SummaryProps<ExquisiteView>) {
  const { t } = useTranslation("exquisite");
  return <Gallery {...summary} title={t("gallery.title")} annotate={annotate} />;
}
