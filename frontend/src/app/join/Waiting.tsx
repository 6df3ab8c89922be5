import { useTranslation } from "react-i18next";

import type { KnockTicket } from "../../net/protocol";
import { explain } from "../../net/wording";
import { useRequest } from "../../room/door/useRequest";
import { Button } from "../../ui/Button";
import { Dots, Note, Problem } from "../../ui/Layout";
import { enter } from "./NameField";

export interface Asked {
  kind: "claim" | "knock";
  ticket: KnockTicket;
  name: string;
}

/** Waits for the host to give back a seat that was asked for by name, or to let a newcomer in. */
export function Waiting({ asked, onBack }: { asked: Asked; onBack: () => void }) {
  const { t } = useTranslation("door");
  const { kind, ticket, name } = asked;
  const { answer, error } = useRequest(ticket, (granted) => enter(granted, name));
  const denied = answer?.status === "denied";
  const host = answer?.host;

  return (
    <>
      {denied && <Problem>{t(kind === "claim" ? "app:join.denied" : "waiting.denied")}</Problem>}
      {answer && !denied && (
        <p role="status">
          {host ? t("app:join.asking", { host }) : t("waiting.nobody")} <Dots />
        </p>
      )}
      {kind === "claim" && host === null && <Note>{t("move.hint")}</Note>}
      <Problem>{error && explain(error)}</Problem>
      <Button onClick={onBack}>{t(kind === "claim" ? "app:join.otherName" : "waiting.back")}</Button>
    </>
  );
}
