import { useTranslation } from "react-i18next";
import useSWRImmutable from "swr/immutable";

import { request } from "../../net/http";
import type { Source } from "../../net/protocol";
import { useConnection } from "../../room/context";
import { Wipe } from "../../room/gallery/Wipe";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import styles from "./Desk.module.css";

/** Its path changes if the last lines of the part above come late, or if that is taken down. */
function PeepPicture({ path }: { path: string }) {
  const { t } = useTranslation("exquisite");
  const { token } = useConnection();
  const { data: url } = useSWRImmutable(
    [path, token],
    async () => URL.createObjectURL(await (await request(`.${path}`, { token })).blob()),
    { errorRetryInterval: 500, keepPreviousData: true },
  );
  return url && <img src={url} alt={t("peep")} draggable={false} />;
}

export function Peep({ path }: { path: string }) {
  return (
    <div className={styles.peep}>
      <PeepPicture path={path} />
    </div>
  );
}

/** It stands off the paper, where it would cover a corner that the host has to draw in. */
export function WipePeep({ path, source }: { path: string; source: Source | null }) {
  return (
    <Wipe credits={useSourceCredits(source)}>
      <PeepPicture path={path} />
    </Wipe>
  );
}
