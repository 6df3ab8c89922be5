import { type SyntheticEvent, useState } from "react";

import { explain } from "../net/wording";

/** Tells what share of a long action is done. */
export type Report = (share: number) => void;

/** The state of a form or button that asks the server: `<form onSubmit={run}>`, `<Problem>{problem}</Problem>`. */
export function useAction(action: (report: Report) => Promise<unknown>) {
  const [busy, setBusy] = useState(false);
  const [percent, setPercent] = useState<number>();
  const [problem, setProblem] = useState<string | null>(null);

  async function run(event?: SyntheticEvent) {
    event?.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    setPercent(undefined);
    await action((share) => setPercent(Math.floor(100 * share))).catch((error) => setProblem(explain(error)));
    setBusy(false);
  }

  return { run, busy, percent, problem };
}
