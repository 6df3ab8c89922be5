import { Medal } from "lucide-react";
import type { CSSProperties } from "react";
import { useTranslation } from "react-i18next";

import type { Game } from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import type { SummaryProps } from "../game/contract";
import { useScreens } from "../game/registry";
import styles from "./Awards.module.css";

const RIBBONS = ["var(--sun)", "var(--mint)", "var(--sky)", "var(--rose)"];

/** The few things that the game found worth a mention. It needs no room. */
export function Awards({ game, seats }: Pick<SummaryProps<Game>, "game" | "seats">) {
  const { t } = useTranslation(game.kind);
  const { awardIcons } = useScreens(game.kind);
  if (!game.awards?.length) return null;
  return (
    <section className={styles.awards} aria-label={t("room:results.awards")}>
      <ul>
        {game.awards.map(({ award, seats: holders, figure }, turn) => {
          const Icon = awardIcons?.[award] ?? Medal;
          return (
            <li
              key={award}
              data-award={award}
              style={{ "--turn": turn, "--ribbon": RIBBONS[turn] } as CSSProperties}
            >
              <h2>
                <Icon aria-hidden />
                <span>{t(`awards.${award}.title`)}</span>
              </h2>
              <div className={styles.holders} data-shared={holders.length > 1}>
                {seats
                  .filter(({ id }) => holders.includes(id))
                  .map(({ id, name }) => (
                    <span key={id}>
                      <Avatar seat={id} mood="happy" />
                      <bdi>{name}</bdi>
                    </span>
                  ))}
              </div>
              <p>{t(`awards.${award}.why`, { figure })}</p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
