import { useEffect, useRef } from "react";
import useSWR from "swr";

import { door } from "../../net/door";
import type { KnockTicket, Ticket } from "../../net/protocol";

const POLL_MS = 1000;

/** Asks after a claim or a knock until it is answered, and withdraws it when the page goes on or is closed. */
export function useRequest(asked: KnockTicket, onGranted: (ticket: Ticket) => void) {
  const leaving = useRef<ReturnType<typeof setTimeout>>(undefined);
  const answered = useRef(false);
  const { data, error } = useSWR(["request", asked.token], () => door.askAfter(asked), {
    refreshInterval: (latest) => (latest?.status === "denied" ? 0 : POLL_MS),
    refreshWhenHidden: true,
    dedupingInterval: 0,
    errorRetryInterval: POLL_MS,
    onSuccess({ status, seat }) {
      answered.current = status !== "waiting";
      if (seat !== null) onGranted({ ...asked, seat });
    },
  });
  useEffect(() => {
    const withdraw = () => void (answered.current || door.withdraw(asked));
    clearTimeout(leaving.current);
    addEventListener("pagehide", withdraw);
    return () => {
      removeEventListener("pagehide", withdraw);
      // Strict mode runs the effect again at once, and then nothing has gone.
      leaving.current = setTimeout(withdraw);
    };
  }, [asked]);
  return { answer: data, error };
}
