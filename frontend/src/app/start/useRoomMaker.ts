import { useRef, useState } from "react";
import { useNavigate } from "react-router";

import { api } from "../../net/http";
import type { Command } from "../../net/protocol";
import { sitDown } from "../../net/seats";
import { openings } from "../../room/opening";
import { wordsLanguage } from "../../ui/language/languages";
import { usePreferences } from "../../ui/device/preferences";
import { useNamedAction } from "../../ui/useNamedAction";
import { enter } from "../join/NameField";
import { prepareRoom } from "../roomPage";
import { usePassword } from "./password";

/** The home page's ways to a new room share one name and one password, and make one room between them. */
export function useRoomMaker(onMade?: (code: string) => void) {
  const navigate = useNavigate();
  const [name, setName] = useState(usePreferences.getState().name);
  const [password, setPassword] = usePassword();
  const passwordField = useRef<HTMLInputElement>(null);
  const opening = useRef<Command[]>([]);
  // The home page stays on show while the room's page is fetched.
  const [made, setMade] = useState(false);

  const action = useNamedAction(name, setName, async (typed) => {
    const name = typed.trim() || null;
    const ticket = await api.createRoom({
      name,
      language: wordsLanguage(),
      password: password || undefined,
    });
    setMade(true);
    onMade?.(ticket.code);
    openings.set(ticket.token, opening.current);
    if (name) enter(ticket, name);
    else sitDown({ ...ticket, name: "" });
    await navigate(`/r/${ticket.code}`);
  });
  const busy = action.busy || made;

  /** Makes a room, set up for the game if one is given, and then sends it the commands. */
  function make(game?: string, ...commands: Command[]): void {
    if (busy || passwordField.current?.reportValidity() === false) return;
    opening.current = game ? [{ type: "setup", game }, ...commands] : commands;
    if (game) void prepareRoom(game);
    action.run();
  }

  return { name, setName, password, setPassword, passwordField, make, busy, problem: action.problem };
}
