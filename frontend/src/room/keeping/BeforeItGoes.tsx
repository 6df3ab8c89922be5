import { Download } from "lucide-react";
import { useTranslation } from "react-i18next";
import useSWR from "swr";

import { api } from "../../net/http";
import { Button } from "../../ui/Button";
import { Note, Problem } from "../../ui/Layout";
import { Progress } from "../../ui/Progress";
import { saveFile } from "../../ui/device/saveFile";
import { useAction } from "../../ui/useAction";
import { useRoom } from "../context";
import styles from "./keeping.module.css";

const REFRESH_MS = 600_000;

export function Expiry({ expires }: { expires?: number }) {
  const { t } = useTranslation("memory");
  return <Note className={styles.expiry}>{expires && t("expiry", { date: new Date(expires) })}</Note>;
}

/** When the room will be deleted, and the way to keep its evening. */
export function BeforeItGoes() {
  const { t } = useTranslation("memory");
  const { room, game } = useRoom();
  const { data } = useSWR(["expiry", room.code, game?.summary], () => api.room(room.code), {
    refreshInterval: REFRESH_MS,
    revalidateOnFocus: false,
  });
  const { run, busy, percent, problem } = useAction(async (report) => {
    const { eveningFile } = await import("./evening");
    saveFile(await eveningFile(room, report), new Date().toLocaleDateString("sv"), "html");
  });
  return (
    <div className={styles.going}>
      {room.history.length > 0 && (
        <Button icon={Download} disabled={busy} onClick={run}>
          {t("evening.save")}
          <Progress busy={busy} percent={percent} />
        </Button>
      )}
      <Problem>{problem}</Problem>
      <Expiry expires={data?.expires} />
    </div>
  );
}
