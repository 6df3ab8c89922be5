import { Smartphone, UserMinus, UserPlus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { api } from "../../net/http";
import { isRefusal } from "../../net/refusal";
import { addCompanion, removeCompanion, useRememberedSeats } from "../../net/seats";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Note, Row } from "../../ui/Layout";
import { useNamedAction } from "../../ui/useNamedAction";
import { useRoom } from "../context";
import { canBePassedRound } from "../game/registry";
import styles from "./AddPlayers.module.css";
import { useDevice } from "./context";

const sameName = new Intl.Collator(undefined, { sensitivity: "accent" });

function AddForm() {
  const { t } = useTranslation("device");
  const { first } = useDevice();
  const remembered = useRememberedSeats(first.code);
  const [typed, setTyped] = useState("");

  const add = useNamedAction(typed, setTyped, async (sent) => {
    const name = sent.trim().replace(/\s+/g, " ");
    const asked = { name, role: "player", shares_device: true } as const;
    const ticket = await api.takeSeat(first.code, asked).catch((refusal) => {
      // Someone who was on this device before gets their own seat back.
      const old = remembered.find((seat) => sameName.compare(seat.name, name) === 0);
      if (old && isRefusal(refusal, "name_away")) return old;
      throw refusal;
    });
    addCompanion(first, { code: ticket.code, seat: ticket.seat, token: ticket.token, name });
    setTyped((since) => (since === sent ? "" : since));
  });

  return (
    <form className={styles.form} onSubmit={add.run}>
      <TextField
        label={t("add.name")}
        autoCapitalize="words"
        spellCheck={false}
        required
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" icon={UserPlus}>
        {t("add.button")}
      </Button>
      {add.problem}
    </form>
  );
}

/** In the lobby: who shares this device. */
export function AddPlayers() {
  const { t } = useTranslation("device");
  const { room, you } = useRoom();
  const { first } = useDevice();
  const companions = first.companions ?? [];
  const game = t("name", { ns: room.setup.game });

  if (!canBePassedRound(room.setup.game) || you.role === "screen") {
    const names = companions.map(({ name }) => name);
    return names.length > 0 && <Note>{t("sitsOut", { game, names, count: names.length })}</Note>;
  }
  return (
    <DialogButton size="small" title={t("add.title", { count: companions.length })} icon={Smartphone}>
      <Note>{t("add.hint")}</Note>
      <Row>
        {companions.map((seat) => (
          <Button
            key={seat.token}
            size="small"
            aria-label={t("add.remove", { name: seat.name })}
            onClick={() => removeCompanion(first, seat)}
          >
            <Avatar seat={seat.seat} size="1.5rem" />
            <bdi>{seat.name}</bdi>
            <UserMinus size="1.1em" aria-hidden />
          </Button>
        ))}
      </Row>
      <AddForm />
    </DialogButton>
  );
}
