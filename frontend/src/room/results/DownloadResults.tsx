import { Sheet } from "lucide-react";
import { useTranslation } from "react-i18next";

import { request } from "../../net/http";
import { explain } from "../../net/wording";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/messages";
import { saveFile } from "../../ui/saveFile";
import { csvDialect } from "./csvDialect";

export function DownloadResults({ kind, summaryKey }: { kind: string; summaryKey: string }) {
  const { t } = useTranslation("options");
  async function download() {
    const response = await request(
      `api/summaries/${summaryKey}/results.csv?${csvDialect(navigator.language)}`,
    );
    saveFile(await response.blob(), t("name", { ns: kind }), "csv");
  }
  return (
    <Button tone="quiet" icon={Sheet} onClick={() => download().catch((error) => toast(explain(error)))}>
      {t("csv")}
    </Button>
  );
}
