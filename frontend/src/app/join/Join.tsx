import { useState } from "react";
import { useTranslation } from "react-i18next";
import useSWR from "swr";

import { api } from "../../net/http";
import { isRefusal } from "../../net/refusal";
import { sitDown, useRememberedSeats } from "../../net/seats";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { DeadEnd } from "../../ui/DeadEnd";
import { Loading, Poster } from "../../ui/Page";
import { usePreferences } from "../../ui/device/preferences";
import { usePageTitle } from "../../ui/device/title";
import { GoneRoom } from "../start/GoneRoom";
import { JoinForm } from "./JoinForm";

export function Join({ code }: { code: string }) {
  const { t } = useTranslation();
  const remembered = useRememberedSeats(code);
  const [someoneElse, setSomeoneElse] = useState(false);
  const {
    data: room,
    error,
    mutate,
  } = useSWR(["room", code], () => api.room(code), {
    shouldRetryOnError: (refusal) => !isRefusal(refusal, "no_room"),
    errorRetryInterval: 1000,
  });
  usePageTitle(code);

  if (isRefusal(error, "no_room")) return <GoneRoom code={code} reason="no_room" />;
  if (!room) return error ? <DeadEnd reason="unreachable" /> : <Loading />;

  const game = t("name", { ns: room.game });
  return (
    <Poster
      title={t("join.title", { host: room.host })}
      text={t(room.playing ? "join.playing" : "join.waiting", { game, count: room.players })}
    >
      {remembered.length > 0 && !someoneElse ? (
        <>
          {remembered.map((seat) => (
            <Button key={seat.token} tone="primary" size="large" onClick={() => sitDown(seat)}>
              <Avatar seat={seat.seat} />
              {t("join.continue", { name: seat.name })}
            </Button>
          ))}
          <Button onClick={() => setSomeoneElse(true)}>{t("join.someoneElse")}</Button>
        </>
      ) : (
        <JoinForm
          room={room}
          firstName={someoneElse ? "" : usePreferences.getState().name}
          onRefused={() => void mutate()}
        />
      )}
    </Poster>
  );
}
