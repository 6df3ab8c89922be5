import { Sheet } from "lucide-react";
import { useTranslation } from "react-i18next";

import { request } from "../../net/http";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Layout";
import { saveFile } from "../../ui/device/saveFile";
import { useAction } from "../../ui/useAction";
import { csvDialect } from "./csvDialect";

export function DownloadResults({ kind, summaryKey }: { kind: string; summaryKey: string }) {
  const { t } = useTranslation("options");
  const { run, problem } = useAction(async () => {
    const response = await request(
      `api/summaries/${summaryKey}/results.csv?${csvDialect(navigator.language)}`,
    );
    saveFile(await response.blob(), t("name", { ns: kind }), "csv");
  });
  return (
    <>
      <Button icon={Sheet} onClick={run}>
        {t("csv")}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
