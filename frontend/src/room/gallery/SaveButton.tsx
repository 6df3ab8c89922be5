import { Download, Share } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { useTranslation } from "react-i18next";

import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Layout";
import { Progress } from "../../ui/Progress";
import { saveFile, shareFile } from "../../ui/device/saveFile";
import { type Report, useAction } from "../../ui/useAction";

interface Props extends ComponentProps<typeof Button> {
  fileTitle: string;
  make: (report: Report) => Promise<Blob>;
}

/** A share sheet opens only just after a tap, so a file that took long to make waits for a second one. */
export function SaveButton({ fileTitle, make, children, ...button }: Props) {
  const { t } = useTranslation("gallery");
  const [waiting, setWaiting] = useState<Blob | null>(null);
  const { run, busy, percent, problem } = useAction(async (report) => {
    const image = waiting ?? (await make(report));
    const offered = await shareFile(image, fileTitle, image.type.replace("image/", ""));
    if (!offered && waiting) saveFile(image, fileTitle, image.type.replace("image/", ""));
    setWaiting(offered || waiting ? null : image);
  });
  return (
    <>
      <Button
        icon={waiting ? Share : Download}
        tone={waiting ? "primary" : "plain"}
        disabled={busy}
        onClick={run}
        {...button}
      >
        {waiting ? t("ready") : children}
        <Progress busy={busy} percent={percent} />
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
