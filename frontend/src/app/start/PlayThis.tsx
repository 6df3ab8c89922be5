import { Play } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";

import { useAbout } from "../../net/queries";
import { Button } from "../../ui/Button";
import { useRoomMaker } from "./useRoomMaker";

/** Opens a room for the game that someone has just read about. A password is asked for on the home page. */
export default function PlayThis({ kind }: { kind: string }) {
  const { t } = useTranslation("room");
  const navigate = useNavigate();
  const needsPassword = useAbout()?.needs_password;
  const { make, busy, problem } = useRoomMaker();
  return (
    <>
      <Button
        tone="primary"
        icon={Play}
        disabled={busy}
        onClick={() => (needsPassword ? navigate("/") : make(kind))}
      >
        {t("results.play", { game: t("name", { ns: kind }) })}
      </Button>
      {problem}
    </>
  );
}
