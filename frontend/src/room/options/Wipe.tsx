import { Eraser } from "lucide-react";
import { use, useState } from "react";
import { useTranslation } from "react-i18next";

import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { ConnectionContext, useRoom } from "../context";

interface Props {
  /** The sheets that make up the drawing. */
  sheets: number[] | undefined;
  compact?: boolean;
  onWiped?: () => void;
}

function HostsWipe({ sheets, compact, onWiped }: Props) {
  const { t } = useTranslation("options", { keyPrefix: "wipe" });
  const { appointed, send } = useRoom();
  // Held from the first tap, so that a new turn's sheet is not wiped in its place.
  const [doomed, setDoomed] = useState<number[]>();
  if (!appointed) return null;

  const ask = () => setDoomed(sheets);
  const button = compact ? (
    <IconButton icon={Eraser} label={t("action")} onClick={ask} />
  ) : (
    <Button size="small" icon={Eraser} onClick={ask}>
      {t("action")}
    </Button>
  );
  return (
    <>
      {!!sheets?.length && button}
      {doomed && (
        <Confirm
          title={t("title")}
          action={t("action")}
          onConfirm={() => send({ type: "wipe", sheets: doomed }).then(onWiped)}
          onClose={() => setDoomed(undefined)}
        >
          {t("text")}
        </Confirm>
      )}
    </>
  );
}

/** The host's button for wiping a drawing. Anyone else, and anyone outside a room, sees nothing. */
export function Wipe(props: Props) {
  return use(ConnectionContext) && <HostsWipe {...props} />;
}
