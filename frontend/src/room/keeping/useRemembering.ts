/** Keeps what the browser remembers of a room in step with it. */
import { useEffect, useEffectEvent, useRef } from "react";
import { useStore } from "zustand";

import { useHomeScreenStart } from "../../memory/homeScreen";
import { links } from "../../memory/links";
import { applySetup, optionsOf, takeSetup } from "../../memory/setup";
import { noteLink, notePlace, type Place, placeOf, useMemory, usePlace } from "../../memory/store";
import type { RoomConnection } from "../../net/connection";
import type { Room, Wins } from "../../net/protocol";
import { isRefusal } from "../../net/refusal";
import { explain } from "../../net/wording";
import { useListEdits } from "../../net/wordList";
import { toast } from "../../ui/messages";

const SETTLED_MS = 1000;
const LONGEST_TALLY = 100;
/** After these the setup stays due, and is tried again when the room is next opened. */
const PASSING = [
  ...["unreachable", "unavailable", "failed", "too_fast", "rate_limited"],
  ...["not_host", "not_connected", "out_of_space"],
];

function keep(code: string, news: Partial<Place>): void {
  try {
    notePlace(code, news);
  } catch (error) {
    toast(explain(error));
  }
}

/** Those who stayed away keep the wins that were carried on. */
function tallyOf(room: Room, place?: Place): Wins[] {
  const here = room.seats.filter(({ wins, computer }) => wins > 0 && !computer);
  const isHere = (name: string) => here.some((seat) => seat.name.toLowerCase() === name.toLowerCase());
  const absent = (place?.carried && place.earlier?.filter(({ name }) => !isHere(name))) || [];
  return [...here, ...absent]
    .map(({ name, wins }) => ({ name, wins }))
    .sort((a, b) => b.wins - a.wins)
    .slice(0, LONGEST_TALLY);
}

/** A maker who came in by the room's code is its owner all the same. */
async function claimByLink({ code, token }: RoomConnection, name: string): Promise<void> {
  for (const { link, code: last } of useMemory.getState().places) {
    if (!link?.secret || last === code || (await links.state(link.key)).code !== code) continue;
    const { fresh } = await links.open(link.key, { name, secret: link.secret, token });
    return noteLink(link, code, fresh);
  }
}

export function useRemembering(connection: RoomConnection): void {
  const { code } = connection;
  const view = useStore(connection.state, (state) => state.view);
  const place = usePlace(code);
  const edits = useListEdits();
  const restoring = useRef(false);
  const room = view?.room;
  const nameOf = (id?: number) => room?.seats.find((seat) => seat.id === id)?.name;
  const [name, host] = [nameOf(view?.you.seat), nameOf(room?.owner)];
  const hosting = !!view?.you.host && !view.you.stands_in;
  const due = !!place?.due;
  useHomeScreenStart(place?.link);

  useEffect(() => {
    if (name) claimByLink(connection, name).catch(() => undefined);
  }, [connection, name]);

  const tally = room && JSON.stringify(tallyOf(room, place));
  useEffect(() => {
    if (tally) keep(code, { host, tally: JSON.parse(tally) });
  }, [code, host, tally]);

  useEffect(() => {
    if (!due || !hosting || restoring.current) return;
    restoring.current = true;
    void applySetup(connection, placeOf(code)?.setup).then((refusals) => {
      if (refusals.length > 0) toast(explain(refusals[0]));
      if (!refusals.some((refusal) => isRefusal(refusal, ...PASSING))) keep(code, { due: false });
    });
  }, [code, connection, due, hosting]);

  const save = useEffectEvent(async () => {
    const setup = await takeSetup(connection, room!, placeOf(code)?.setup).catch(() => null);
    if (setup && !placeOf(code)?.due) keep(code, { setup });
  });
  const shown = room && JSON.stringify([optionsOf(room), room.setup.game, room.setup.settings, room.words]);
  const playing = !!view?.game;
  useEffect(() => {
    if (due || !hosting) return;
    const timer = setTimeout(() => void save(), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [due, hosting, shown, edits, playing]);
}
