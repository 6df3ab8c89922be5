import { Check, Eye, TriangleAlert, Tv, X } from "lucide-react";
import { useTranslation } from "react-i18next";

import type { Door, Knock } from "../../net/protocol";
import { Button, IconButton } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { Note } from "../../ui/Layout";
import { useRoom } from "../context";
import styles from "./Door.module.css";
import { LimitNote } from "./LimitNote";

const MOST_AT_ONCE = 500;

export function useAnswerKnocks() {
  const { send } = useRoom();
  return (knocks: Knock[], allow: boolean) =>
    send({ type: "answer_knocks", knocks: knocks.slice(0, MOST_AT_ONCE).map(({ id }) => id), allow });
}

/** Read down the names, turn away the odd one, and let the rest in with one tap. */
export function WaitingList({ door, onClose }: { door: Door; onClose: () => void }) {
  const { t } = useTranslation("door");
  const answer = useAnswerKnocks();
  const { knocks } = door;
  const polite = knocks.filter(({ rude }) => !rude);
  return (
    <Dialog wide title={t("knocks.title")} onClose={onClose}>
      <ul className={styles.list}>
        {knocks.map((knock) => {
          const name = knock.name ?? t("screen");
          return (
            <li key={knock.id}>
              {knock.role === "screen" && <Tv size="1em" aria-hidden />}
              {knock.role === "spectator" && (
                <Eye size="1em" role="img" aria-label={t("room:people.spectator")} />
              )}
              {knock.rude && <TriangleAlert size="1em" role="img" aria-label={t("knocks.rude")} />}
              <bdi>{name}</bdi>
              <IconButton
                size="small"
                icon={Check}
                label={t("knocks.allow", { name })}
                onClick={() => answer([knock], true)}
              />
              <IconButton
                size="small"
                icon={X}
                label={t("knocks.deny", { name })}
                onClick={() => answer([knock], false)}
              />
            </li>
          );
        })}
      </ul>
      <div className={styles.footer}>
        {door.limits_met.map((met) => (
          <LimitNote key={met.role} met={met} />
        ))}
        {polite.length < knocks.length && <Note>{t("knocks.rudeNote")}</Note>}
        <DialogActions>
          <Button tone="good" disabled={polite.length === 0} onClick={() => answer(polite, true)}>
            {t("knocks.allowAll", { number: polite.length })}
          </Button>
          <Button onClick={() => answer(knocks, false)}>{t("knocks.denyAll")}</Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}
