import { type SyntheticEvent, useState } from "react";
import { useTranslation } from "react-i18next";

import { Refusal } from "../net/refusal";
import { explain } from "../net/wording";
import { Button } from "./Button";
import { Problem } from "./Layout";

/**
 * Like `useAction`, for a form that sends a name. Its `problem` is shown as it is, and offers the nearest
 * name that the server would take: one tap sends the form again with it.
 */
export function useNamedAction(
  name: string,
  setName: (name: string) => void,
  action: (name: string) => Promise<unknown>,
) {
  const { t } = useTranslation("door");
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ name: string; error: unknown } | null>(null);

  async function attempt(tried: string) {
    if (busy) return;
    setBusy(true);
    setFailed(null);
    await action(tried).catch((error) => setFailed({ name: tried, error }));
    setBusy(false);
  }
  function run(event?: SyntheticEvent) {
    event?.preventDefault();
    void attempt(name);
  }
  function take(nearest: string) {
    setName(nearest);
    void attempt(nearest);
  }

  const error = failed?.name === name ? failed.error : null;
  const nearest = error instanceof Refusal && error.details.nearest;
  const problem = error ? (
    <>
      <Problem>{explain(error)}</Problem>
      {typeof nearest === "string" && (
        <Button tone="good" onClick={() => take(nearest)}>
          {t("useName", { name: nearest })}
        </Button>
      )}
    </>
  ) : null;
  return { run, busy, problem, error };
}
