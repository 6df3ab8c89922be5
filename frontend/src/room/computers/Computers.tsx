import { Bot } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { Room } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { Button } from "../../ui/Button";
import { ChoiceField } from "../../ui/fields";
import { Note } from "../../ui/Layout";
import { useRoom } from "../context";

const MOST = 5;
/** One alone is poor company: nobody else guesses at its pictures. */
const GOOD_COMPANY = 2;
const COUNTS = Array.from({ length: MOST + 1 }, (_, value) => ({ value, label: String(value) }));
const STRENGTHS = ["gentle", "fair", "sharp"] as const;

function computersIn(room: Room): number {
  return room.seats.filter((seat) => seat.computer).length;
}

/** The host's controls. */
export function Computers() {
  const { t } = useTranslation("computers");
  const { room, send } = useRoom();
  return (
    <>
      <ChoiceField
        label={t("title")}
        hint={t("about")}
        value={computersIn(room)}
        options={COUNTS}
        onChange={(count) => send({ type: "computers", count })}
      />
      {computersIn(room) > 0 && (
        <ChoiceField
          label={t("strength.label")}
          hint={t("strength.hint")}
          value={room.computer_strength ?? "fair"}
          options={STRENGTHS.map((value) => ({ value, label: t(`strength.${value}`) }))}
          onChange={(strength) => send({ type: "computers", strength })}
        />
      )}
    </>
  );
}

/** Offered to a host who is short of players for a game that computers can play. */
export function FillSeats({ missing }: { missing: number }) {
  const { t } = useTranslation("computers");
  const { room, you, send } = useRoom();
  const count = Math.max(GOOD_COMPANY, computersIn(room) + missing);
  if (missing <= 0 || count > MOST || !you.host || !room.setup.computers) return null;
  return (
    <Button size="small" icon={Bot} onClick={() => send({ type: "computers", count })}>
      {t("fill")}
    </Button>
  );
}

/** Says so when the room's computer players would sit the chosen game out. */
export function SittingOut() {
  const { t } = useTranslation("computers");
  const { room } = useRoom();
  const card = useAbout()?.games.find((game) => game.kind === room.setup.game);
  if (computersIn(room) === 0 || room.setup.computers) return null;
  return <Note>{t(card?.computers ? "watch.settings" : "watch.game")}</Note>;
}
