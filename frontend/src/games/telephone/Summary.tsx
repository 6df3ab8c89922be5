import { useTranslation } from "react-i18next";

import type { TelephoneView } from "../../net/protocol";
import { Gallery } from "../../room/gallery/Gallery";
import type { SummaryProps } from "../../room/game/contract";
import { annotate } from "./annotate";

export function Summary(summary: SummaryProps<TelephoneView>) {
  const { t } = useTranslation("telephone");
  return <Gallery {...summary} title={t("gallery.title")} annotate={annotate} />;
}
