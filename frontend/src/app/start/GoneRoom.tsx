import { lazy, Suspense } from "react";

import { DeadEnd } from "../../ui/DeadEnd";

const StartAgain = lazy(() => import("./StartAgain"));

export function GoneRoom({ code, reason }: { code: string; reason: "no_room" | "room_deleted" }) {
  return (
    <DeadEnd reason={reason}>
      <Suspense>
        <StartAgain code={code} />
      </Suspense>
    </DeadEnd>
  );
}
