import { useTranslation } from "react-i18next";

import type { SketchView } from "../../net/protocol";
import { Gallery } from "../../room/gallery/Gallery";
import type { SummaryProps } from "../../room/game/contract";
import { exhibits } from "./exhibits";

export function Summary(summary: SummaryProps<SketchView>) {
  const { t } = useTranslation("sketch");
  return <Gallery game={summary.game} title={t("gallery.title")} exhibits={exhibits(summary)} />;
}
