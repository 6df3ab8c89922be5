import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import { areSocketsBlocked } from "../../net/probe";
import { Loading, Poster } from "../../ui/Page";

const PROBE_AFTER_MS = 3000;

/** The wait for the first view. If that cannot come, it says why, while the connection goes on trying. */
export function Connecting({ code, text }: { code: string; text?: string }) {
  const { t } = useTranslation("room");
  const [found, setFound] = useState({ isBlocked: false });
  useEffect(() => {
    if (found.isBlocked) return;
    const probe = async () => setFound({ isBlocked: await areSocketsBlocked(code) });
    const timer = setTimeout(() => void probe(), PROBE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [code, found]);
  if (!found.isBlocked) return <Loading text={text} />;
  return <Poster mood="sad" title={t("blocked")} text={t("net:refusals.no_upgrade")} />;
}
