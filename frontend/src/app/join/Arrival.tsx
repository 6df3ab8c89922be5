import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";

import { door } from "../../net/door";
import { sitDown } from "../../net/seats";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Layout";
import { Poster } from "../../ui/Page";
import { useAction } from "../../ui/useAction";

/** The far end of a move to another device. It waits for a tap, so that a preview of the link uses nothing up. */
export function Arrival({ code, transferKey }: { code: string; transferKey: string }) {
  const { t } = useTranslation("door");
  const navigate = useNavigate();
  const goOn = () => navigate(`/r/${code}`, { replace: true });
  const { run, busy, problem } = useAction(async () => {
    sitDown({ ...(await door.arrive(code, transferKey)), name: "" });
    await goOn();
  });
  return (
    <Poster title={t("arrival.title")} text={t("arrival.text")}>
      <Problem>{problem}</Problem>
      <Button tone="primary" size="large" disabled={busy} onClick={run}>
        {t("arrival.accept")}
      </Button>
      <Button tone="quiet" onClick={goOn}>
        {t("arrival.decline")}
      </Button>
    </Poster>
  );
}
