import { Dices } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import useSWR from "swr";

import { api } from "../../net/http";
import type { RoomCard } from "../../net/protocol";
import { GameBadge } from "../../room/game/GameBadge";
import { usePolling } from "../../ui/device/attention";
import { Button } from "../../ui/Button";
import { languageName, readersLanguage } from "../../ui/language/languages";
import { Note } from "../../ui/Layout";
import styles from "./PublicRooms.module.css";

const REFRESH_MS = 15_000;

const hasSeat = (room: RoomCard) => Number(!room.locked && room.free_players > 0);

/** Rooms with a free seat first, then those in the reader's language, then the liveliest. */
function bestFirst(a: RoomCard, b: RoomCard): number {
  const understood = (room: RoomCard) => Number(room.language === readersLanguage());
  return hasSeat(b) - hasSeat(a) || understood(b) - understood(a) || b.players - a.players;
}

export function PublicRooms() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { data } = useSWR("public rooms", api.publicRooms, { refreshInterval: usePolling(REFRESH_MS) });
  const rooms = [...(data ?? [])].sort(bestFirst);
  const [best] = rooms;
  if (!best) return null;

  return (
    <section className={styles.rooms} aria-label={t("public.title")}>
      <header>
        <h2>{t("public.title")}</h2>
        <Button
          tone="good"
          icon={Dices}
          disabled={!hasSeat(best)}
          onClick={() => navigate(`/r/${best.code}`)}
        >
          {t("public.playNow")}
        </Button>
      </header>
      <ul>
        {rooms.map((room) => (
          <li key={room.code}>
            <Link to={`/r/${room.code}`}>
              <GameBadge kind={room.game} />
              <div>
                <h3>
                  <bdi>{room.topic}</bdi>
                </h3>
                <Note>
                  {t("name", { ns: room.game })} · {languageName(room.language)}
                </Note>
                <Note>
                  {t("room:people.count", { count: room.players })} ·{" "}
                  {t("public.free", { count: hasSeat(room) ? room.free_players : 0 })}
                </Note>
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
