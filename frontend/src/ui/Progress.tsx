import { useTranslation } from "react-i18next";

import { Dots } from "./Layout";

/** Goes in the button of an action: how far it has come, or only that it is busy. */
export function Progress({ busy, percent }: { busy: boolean; percent?: number }) {
  const { i18n } = useTranslation();
  if (!busy) return null;
  if (percent === undefined) return <Dots />;
  return (
    <span data-percent={percent} style={{ minWidth: "4ch", fontVariantNumeric: "tabular-nums" }}>
      {(percent / 100).toLocaleString(i18n.language, { style: "percent" })}
    </span>
  );
}
