import { useTranslation } from "react-i18next";

/** A game in one line: that of the mode that is set, if the game explains its modes. */
export function Tagline({ kind, settings }: { kind: string; settings: object }) {
  const { t, i18n } = useTranslation(kind);
  const mode = "mode" in settings ? String(settings.mode) : "";
  const hint = `settings.mode.hint.${mode}`;
  if (!i18n.exists(hint, { ns: kind })) return t("tagline");
  return (
    <>
      <b>{t(`settings.mode.${mode}`)}</b> · {t(hint)}
    </>
  );
}
