import clsx from "clsx";
import { HardDrive } from "lucide-react";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Setup } from "../../memory/setup";
import { notePlace, useMemory } from "../../memory/store";
import styles from "../../room/keeping/keeping.module.css";
import { SavedList } from "../../room/keeping/SavedList";
import { Fold } from "../../ui/Layout";
import { useRoomMaker } from "../start/useRoomMaker";

/** For a newcomer it is folded, at the foot of the page. Saved settings open a new room. */
export default function Saved() {
  const { t } = useTranslation("memory");
  const { places, setups } = useMemory();
  const [isNew] = useState(places.length + setups.length === 0);
  const chosen = useRef<Setup>(undefined);
  const { make, problem } = useRoomMaker((code) => notePlace(code, { setup: chosen.current, due: true }));
  function open(setup: Setup) {
    chosen.current = setup;
    make();
  }
  return (
    <section className={clsx(styles.home, isNew && styles.last)} aria-label={t("title")}>
      <Fold title={t("title")} icon={HardDrive} open={!isNew}>
        <SavedList atHome onUse={open} />
        {problem}
      </Fold>
    </section>
  );
}
