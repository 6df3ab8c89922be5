import { useState } from "react";
import { useTranslation } from "react-i18next";

import type { Seat } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Stack } from "../../ui/Layout";
import { usePreferences } from "../../ui/device/preferences";
import { useNamedAction } from "../../ui/useNamedAction";
import { useRoom } from "../context";

/** Your own name, or as the host someone else's. */
export function RenameForm({ seat, onDone }: { seat: Seat; onDone: () => void }) {
  const { t } = useTranslation("door");
  const { connection, you } = useRoom();
  const [name, setName] = useState(seat.name);
  const own = seat.id === you.seat;
  const { run, busy, problem } = useNamedAction(name, setName, async (sent) => {
    if (sent !== seat.name) {
      await connection.command({ type: "rename", seat: seat.id, name: sent });
      if (own) usePreferences.setState({ name: sent.trim() });
    }
    onDone();
  });
  return (
    <form onSubmit={run}>
      <Stack>
        <TextField
          label={t(own ? "app:name.label" : "rename.label")}
          autoCapitalize="words"
          spellCheck={false}
          required
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {problem}
        <Button type="submit" tone="primary" disabled={busy}>
          {t(own ? "rename.save" : "rename.other")}
        </Button>
      </Stack>
    </form>
  );
}
