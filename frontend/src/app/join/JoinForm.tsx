import { Eye, Lock } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import { door } from "../../net/door";
import { api } from "../../net/http";
import type { RoomCard } from "../../net/protocol";
import { isRefusal } from "../../net/refusal";
import { Button } from "../../ui/Button";
import { Note, Problem, Stack } from "../../ui/Layout";
import { useAction } from "../../ui/useAction";
import { useNamedAction } from "../../ui/useNamedAction";
import { prepareRoom } from "../roomPage";
import { enter, NameField } from "./NameField";
import { type Asked, Waiting } from "./Waiting";

interface JoinFormProps {
  room: RoomCard;
  firstName: string;
  onRefused: () => void;
}

export function JoinForm({ room, firstName, onRefused }: JoinFormProps) {
  const { t } = useTranslation();
  const { code } = room;
  const [name, setName] = useState(firstName);
  const [away, setAway] = useState(false);
  const [asked, setAsked] = useState<Asked | null>(null);
  const mustWatch = room.free_players <= 0;

  // Whoever reads that the seats are taken has been turned away, whatever they do next.
  useEffect(() => {
    if (mustWatch) void door.sayTurnedAway(code, { role: "player" });
  }, [code, mustWatch]);

  async function comeIn(name: string, role: "player" | "spectator") {
    try {
      const [ticket] = await Promise.all([api.takeSeat(code, { name, role }), prepareRoom(room.game)]);
      enter(ticket, name);
    } catch (error) {
      if (isRefusal(error, "name_away")) return setAway(true);
      if (isRefusal(error, "knock_first")) {
        return setAsked({ kind: "knock", name, ticket: await door.knock(code, { name, role }) });
      }
      onRefused();
      throw error;
    }
  }
  const play = useNamedAction(name, setName, (sent) => comeIn(sent, mustWatch ? "spectator" : "player"));
  const watch = useNamedAction(name, setName, (sent) => comeIn(sent, "spectator"));
  const claim = useAction(async () =>
    setAsked({ kind: "claim", name, ticket: await door.claim(code, name) }),
  );

  function backToForm() {
    setAsked(null);
    setAway(false);
  }

  if (asked) return <Waiting key={asked.ticket.token} asked={asked} onBack={backToForm} />;
  if (away) {
    return (
      <>
        <p role="alert">{t("join.away", { name })}</p>
        <Problem>{claim.problem}</Problem>
        <Button tone="primary" disabled={claim.busy} onClick={claim.run}>
          {t("join.claim")}
        </Button>
        <Button onClick={backToForm}>{t("join.otherName")}</Button>
      </>
    );
  }
  const busy = play.busy || watch.busy;
  return (
    <form onSubmit={play.run} onInput={() => void prepareRoom(room.game)}>
      <Stack>
        {room.locked && (
          <Note>
            <Lock size="1em" aria-hidden /> {t("join.locked")}
          </Note>
        )}
        {mustWatch && <Note>{t(room.free_spectators > 0 ? "join.playersFull" : "join.full")}</Note>}
        <NameField value={name} onChange={setName} />
        {room.dealt_names && <Note>{t("options:dealt_names.join")}</Note>}
        {play.problem ?? watch.problem}
        {isRefusal(play.error ?? watch.error, "name_taken") && <Note>{t("door:move.hint")}</Note>}
        <Button type="submit" tone="primary" size="large" disabled={busy}>
          {t(mustWatch ? "join.watch" : "join.play")}
        </Button>
        {!mustWatch && (
          <Button tone="quiet" size="small" icon={Eye} disabled={busy} onClick={watch.run}>
            {t("join.watch")}
          </Button>
        )}
      </Stack>
    </form>
  );
}
