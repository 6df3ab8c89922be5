import { useEffect, useRef, useState } from "react";

import { mayMove } from "../../ui/device/motion";

const ROLL_MS = 800;
const STEP_MS = 50;

function RollingScore({ value }: { value: number }) {
  const [shown, setShown] = useState(value);
  const reached = useRef(value);
  useEffect(() => {
    if (reached.current === value) return;
    const from = reached.current;
    const began = performance.now();
    const timer = setInterval(() => {
      const share = Math.min(1, (performance.now() - began) / ROLL_MS);
      reached.current = Math.round(from + (value - from) * share);
      setShown(reached.current);
      if (reached.current === value) clearInterval(timer);
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [value]);
  return <data value={value}>{shown}</data>;
}

/** On a big screen a score `rolls` up to its new value. */
export function Score({ value, rolls }: { value: number; rolls: boolean }) {
  return rolls && mayMove() ? <RollingScore value={value} /> : <data value={value}>{value}</data>;
}
