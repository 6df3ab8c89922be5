import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";

import { linkPath } from "../../memory/links";
import { legacyOf, notePlace, usePlace } from "../../memory/store";
import { useAbout } from "../../net/queries";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Layout";
import { StartForm } from "./StartForm";
import { useRoomMaker } from "./useRoomMaker";

/** The way on from a room that has gone. */
export default function StartAgain({ code }: { code: string }) {
  const { t } = useTranslation("memory");
  const navigate = useNavigate();
  const place = usePlace(code);
  const [asking, setAsking] = useState(false);
  const needsPassword = useAbout()?.needs_password;
  const maker = useRoomMaker((made) => notePlace(made, { ...legacyOf(place), due: true }));
  const link = place?.link;

  if (link) {
    return (
      <Button tone="primary" onClick={() => navigate(`/${linkPath(link)}`, { replace: true })}>
        {t("gone.link", { name: link.name })}
      </Button>
    );
  }
  return (
    <>
      {asking ? (
        <StartForm
          {...maker}
          needsPassword={needsPassword}
          action={t("app:home.create")}
          run={(event) => (event.preventDefault(), maker.make())}
        />
      ) : (
        <Button tone="primary" onClick={() => setAsking(true)}>
          {t("gone.start")}
        </Button>
      )}
      {place?.setup && <Note>{t("gone.settings")}</Note>}
    </>
  );
}
