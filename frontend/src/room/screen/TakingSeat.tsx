import { useTranslation } from "react-i18next";
import useSWRImmutable from "swr/immutable";

import { door } from "../../net/door";
import { api } from "../../net/http";
import type { KnockTicket, Ticket } from "../../net/protocol";
import { isRefusal } from "../../net/refusal";
import { useScreenSeat } from "../../net/screenSeat";
import { explain } from "../../net/wording";
import { DeadEnd } from "../../ui/DeadEnd";
import { Loading, Poster } from "../../ui/Page";
import { useRequest } from "../door/useRequest";

const RETRY_MS = 3000;

function sit(ticket: Ticket): void {
  useScreenSeat.setState({ ticket });
}

/** Null once seated. Where it may not walk in, a screen knocks. */
async function enterOrKnock(code: string): Promise<KnockTicket | null> {
  try {
    sit(await api.addScreen(code));
    return null;
  } catch (error) {
    if (!isRefusal(error, "room_locked", "knock_first")) throw error;
    return door.knock(code, { role: "screen" });
  }
}

function Knocking({ ticket }: { ticket: KnockTicket }) {
  const { t } = useTranslation("door");
  const { answer, error } = useRequest(ticket, sit);
  if (isRefusal(error, "no_room")) return <DeadEnd reason="no_room" />;
  if (!answer) return <Loading />;
  if (answer.status === "denied") return <Poster mood="sad" title={t("waiting.denied")} />;
  const text = answer.host ? t("app:join.asking", { host: answer.host }) : t("waiting.nobody");
  return <Poster mood="asleep" title={t("room:screen.waiting")} text={text} />;
}

/** Nobody stands at a TV, so it keeps asking while the room is full or it is barred. */
export function TakingSeat({ code }: { code: string }) {
  const { t } = useTranslation("room");
  const { data: knock, error } = useSWRImmutable(["screen", code], () => enterOrKnock(code), {
    revalidateOnMount: true,
    onErrorRetry: (refusal, _key, _config, retry) => {
      if (!isRefusal(refusal, "no_room")) setTimeout(retry, RETRY_MS);
    },
  });
  if (isRefusal(error, "no_room")) return <DeadEnd reason="no_room" />;
  if (error) return <Poster mood="asleep" title={t("screen.waiting")} text={explain(error)} />;
  return knock ? <Knocking key={knock.token} ticket={knock} /> : <Loading />;
}
