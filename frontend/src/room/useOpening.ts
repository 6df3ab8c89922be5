import { useEffect, useState } from "react";

import type { RoomConnection } from "../net/connection";
import type { Command } from "../net/protocol";
import { explain } from "../net/wording";
import { toast } from "../ui/messages";
import { openings } from "./opening";

async function sendInTurn(connection: RoomConnection, commands: Command[]): Promise<void> {
  for (const command of commands) await connection.command(command);
}

/** Sets a new room up as its maker asked, and is true until then. A refusal leaves them in the lobby. */
export function useOpening(connection: RoomConnection): boolean {
  const [opening, setOpening] = useState(() => openings.has(connection.token));
  useEffect(() => {
    const commands = openings.get(connection.token);
    if (!commands) return;
    openings.delete(connection.token);
    void sendInTurn(connection, commands)
      .catch((refusal) => toast(explain(refusal)))
      .then(() => setOpening(false));
  }, [connection]);
  return opening;
}
