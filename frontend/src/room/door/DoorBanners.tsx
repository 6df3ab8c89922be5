import { Tv, Users } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Knock, LimitMet } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { playSound } from "../../ui/device/sound";
import banners from "../banners/Banners.module.css";
import { useRoom } from "../context";
import styles from "./Door.module.css";
import { LimitNote } from "./LimitNote";
import { useAnswerKnocks, WaitingList } from "./WaitingList";

/** One knock is answered on the spot. Several open a list, so that a class does not bury the screen. */
function KnockBanner({ knocks, onOpen }: { knocks: [Knock, ...Knock[]]; onOpen: () => void }) {
  const { t } = useTranslation("door");
  const answer = useAnswerKnocks();
  const [first] = knocks;
  useEffect(() => playSound("pop"), []);
  if (knocks.length > 1) {
    return (
      <div key="several" role="status" className={banners.claim}>
        <Users aria-hidden />
        <p>{t("knocks.waiting", { number: knocks.length })}</p>
        <Button size="small" tone="good" onClick={onOpen}>
          {t("knocks.see")}
        </Button>
      </div>
    );
  }
  return (
    <div key={first.id} role="alert" className={banners.claim}>
      {first.role === "screen" && <Tv aria-hidden />}
      <p>{t(`knocks.${first.role}`, { name: first.name })}</p>
      <Button size="small" tone="good" onClick={() => answer(knocks, true)}>
        {t("room:claim.allow")}
      </Button>
      <Button size="small" onClick={() => answer(knocks, false)}>
        {t("room:claim.deny")}
      </Button>
    </div>
  );
}

/** What the host needs to know about the door. Nobody else is sent any of it. */
export function DoorBanners() {
  const { t } = useTranslation("door");
  const { door } = useRoom().you;
  const [listing, setListing] = useState(false);
  const [noted, setNoted] = useState<string[]>([]);
  const [first, ...others] = door?.knocks ?? [];
  if (listing && !first) setListing(false);
  if (!door) return null;

  const keyOf = ({ role, limit }: LimitMet) => `${role} ${limit}`;
  const met = door.limits_met.find((limit) => !noted.includes(keyOf(limit)));
  return (
    <>
      {first && <KnockBanner knocks={[first, ...others]} onOpen={() => setListing(true)} />}
      {met && (
        <div key={keyOf(met)} role="alert" className={`${banners.claim} ${styles.limit}`}>
          <LimitNote met={met} />
          <Button size="small" onClick={() => setNoted([...noted, keyOf(met)])}>
            {t("limit.noted")}
          </Button>
        </div>
      )}
      {listing && (
        <div className={styles.reachable}>
          <WaitingList door={door} onClose={() => setListing(false)} />
        </div>
      )}
    </>
  );
}
