import { House } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";

import type { Ending } from "../net/link";
import { Button } from "./Button";
import { useAnnouncement } from "./messages";
import { Poster } from "./Page";

interface DeadEndProps {
  reason: Ending | "no_page" | "no_summary" | "screen_removed" | "unreachable";
  /** Other ways on, before the way home. */
  children?: ReactNode;
}

export function DeadEnd({ reason, children }: DeadEndProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const title = t(`deadEnd.${reason}.title`);
  useAnnouncement(title);
  return (
    <Poster mood={children ? "asleep" : "sad"} title={title} text={t(`deadEnd.${reason}.text`)}>
      {children}
      <Button tone={children ? "quiet" : "primary"} icon={House} onClick={() => navigate("/")}>
        {t("deadEnd.home")}
      </Button>
    </Poster>
  );
}
