import { Users } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { SketchPlacing } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { SelectField } from "../../ui/fields";
import { Fold } from "../../ui/Layout";

interface LineupProps {
  teams: number;
  lineup: SketchPlacing[];
  onChange: (lineup: SketchPlacing[]) => void;
}

/** The host may put anyone in a team. The rest are dealt when the game starts. */
export function Lineup({ teams, lineup, onChange }: LineupProps) {
  const { t } = useTranslation("sketch");
  const players = useRoom().room.seats.filter((seat) => seat.role === "player");
  const placed = lineup.filter(({ seat, team }) => team <= teams && players.some(({ id }) => id === seat));
  const options = Array.from({ length: teams + 1 }, (_, team) => ({
    value: team,
    label: t(team ? `team.${team}` : "settings.lineup.any"),
  }));

  function place(seat: number, team: number) {
    const others = lineup.filter((placing) => placing.seat !== seat);
    onChange(team ? [...others, { seat, team }] : others);
  }

  return (
    <Fold title={t("settings.lineup.label")} icon={Users}>
      {players.map(({ id, name }) => (
        <SelectField
          key={id}
          label={name}
          value={placed.find(({ seat }) => seat === id)?.team ?? 0}
          options={options}
          onChange={(team) => place(id, team)}
        />
      ))}
    </Fold>
  );
}
