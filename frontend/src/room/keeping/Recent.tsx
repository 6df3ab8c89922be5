import { DoorOpen, HardDrive, Repeat } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";

import { linkPath } from "../../memory/links";
import { type Place, useMemory } from "../../memory/store";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Layout";
import styles from "./keeping.module.css";

const DeviceDialog = lazy(() => import("./DeviceDialog"));

function Way({ place: { link, code, host, at } }: { place: Place }) {
  const { t } = useTranslation("memory");
  const Icon = link ? Repeat : DoorOpen;
  return (
    <Link to={link ? `/${linkPath(link)}` : `/r/${code}`}>
      <Icon aria-hidden />
      <div>
        <strong dir="auto">{link ? link.name || t("link.title") : code}</strong>
        <Note>
          {host && (
            <>
              <bdi>{host}</bdi> ·{" "}
            </>
          )}
          {t("recent.when", { date: new Date(at) })}
        </Note>
      </div>
    </Link>
  );
}

/** On the home page: the ways back to where this browser has been. */
export function Recent() {
  const { t } = useTranslation("memory");
  const { places } = useMemory();
  if (places.length === 0) return null;
  return (
    <section className={styles.recent} aria-label={t("recent.title")}>
      <h2>{t("recent.title")}</h2>
      <ul>
        {places.map((place) => (
          <li key={place.link?.key ?? place.code}>
            <Way place={place} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DeviceButton() {
  const { t } = useTranslation("memory");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" size="small" icon={HardDrive} onClick={() => setOpen(true)}>
        {t("device.title")}
      </Button>
      <Suspense>{open && <DeviceDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
