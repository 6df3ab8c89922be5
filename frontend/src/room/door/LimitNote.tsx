import { useTranslation } from "react-i18next";

import { isLocal } from "../../net/http";
import type { LimitMet } from "../../net/protocol";
import { useAbout } from "../../net/queries";
import { Note } from "../../ui/Layout";

/** Only someone at the server's own computer is taken for its operator, and told the names of settings. */
function useHowToRaise(role: LimitMet["role"], limit = 0): string {
  const { t } = useTranslation("door");
  if (!isLocal(location.href)) return t("limit.ask");
  return t("limit.raise", { setting: `--${role}s`, variable: `${role.toUpperCase()}S=${2 * limit}` });
}

export function LimitNote({ met: { role, limit } }: { met: LimitMet }) {
  const { t } = useTranslation("door");
  return (
    <div>
      <p>{t(`limit.${role}`, { limit })}</p>
      <Note>{useHowToRaise(role, limit)}</Note>
    </div>
  );
}

/** So that a teacher knows before half the class is turned away. */
export function HowManyFit() {
  const { t } = useTranslation("door");
  const limits = useAbout()?.limits;
  const raise = useHowToRaise("player", limits?.max_players);
  if (!limits) return null;
  return (
    <Note role="status">
      <strong>{t("limit.fit", { players: limits.max_players, spectators: limits.max_spectators })}</strong>{" "}
      {raise}
    </Note>
  );
}
