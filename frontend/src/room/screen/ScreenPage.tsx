import { Maximize } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

import { IconButton } from "../../ui/Button";
import { Logo, PreferencesButton } from "../../ui/Page";
import styles from "./Screen.module.css";

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

interface Props {
  /** Stands in the header, after the logo. */
  news?: ReactNode;
  corner?: ReactNode;
  children: ReactNode;
}

/** Two panels that fill the display, and never scroll it. */
export function ScreenPage({ news, corner, children }: Props) {
  const { t } = useTranslation("room");
  return (
    <div className={styles.page}>
      <header>
        <Logo />
        {news}
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("screen.fullScreen")} onClick={toggleFullScreen} />
        )}
        <PreferencesButton />
        {corner}
      </header>
      <main>{children}</main>
    </div>
  );
}
