import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Settings2 } from "lucide-react";

import { useAbout } from "../net/queries";
import { Avatar, type Mood } from "./Avatar";
import { IconButton } from "./Button";
import { Dialog } from "./Dialog";
import icon from "./styles/icon.svg";
import { Card, Dots, Stack } from "./Layout";
import styles from "./Page.module.css";
import { MuteButton, PreferenceFields } from "./PreferenceFields";
import { SiteLinks } from "./SiteLinks";

const LONG_NAME = 14;

export function Logo() {
  const name = useAbout()?.site?.name ?? "Parlour";
  return (
    <span className={styles.logo} data-long={name.length > LONG_NAME}>
      <img src={icon} alt="" />
      {name}
    </span>
  );
}

export function PreferencesButton() {
  const { t } = useTranslation("ui");
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Settings2} label={t("preferences")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("preferences")} onClose={() => setOpen(false)}>
          <PreferenceFields />
        </Dialog>
      )}
    </>
  );
}

/** A page that scrolls. Inside a room, `menu` takes the place of the preferences, and the logo leads nowhere. */
export function Page({ menu, children }: { menu?: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.page}>
      <header>
        {menu ? (
          <Logo />
        ) : (
          <Link to="/">
            <Logo />
          </Link>
        )}
        <div>
          {menu && <MuteButton />}
          {menu ?? <PreferencesButton />}
        </div>
      </header>
      <main>{children}</main>
      <SiteLinks />
    </div>
  );
}

interface PosterProps {
  title: string;
  text?: ReactNode;
  mood?: Mood;
  children?: ReactNode;
}

/** A page with one thing to say or ask. */
export function Poster({ title, text, mood = "calm", children }: PosterProps) {
  return (
    <Page>
      <Card className={styles.poster}>
        <div className={styles.peekers}>
          <Avatar seat={2} mood={mood} size="3.5rem" />
          <Avatar seat={3} mood={mood} size="5rem" />
          <Avatar seat={6} mood={mood} size="3.5rem" />
        </div>
        <Stack>
          <h1>{title}</h1>
          {text && <p className={styles.text}>{text}</p>}
          {children}
        </Stack>
      </Card>
    </Page>
  );
}

/** Fades in late, so that a quick load shows nothing at all. */
export function Loading({ text }: { text?: string }) {
  const { t } = useTranslation("ui");
  return (
    <div role="status" className={styles.loading}>
      <Avatar seat={3} size="4rem" />
      <p>
        {text ?? t("loading")} <Dots />
      </p>
    </div>
  );
}
