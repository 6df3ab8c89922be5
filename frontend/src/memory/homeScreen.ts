import { useEffect } from "react";

import { linkPath } from "./links";
import type { StandingLink } from "./store";

/** While this page is on show, adding it to a phone's home screen adds the standing link. */
export function useHomeScreenStart(link: StandingLink | undefined): void {
  const start = link && linkPath(link);
  useEffect(() => {
    const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
    if (!start || !manifest) return;
    const plain = manifest.href;
    manifest.href = `${plain}?${new URLSearchParams({ start })}`;
    return () => void (manifest.href = plain);
  }, [start]);
}
