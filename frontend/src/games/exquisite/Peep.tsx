import { useTranslation } from "react-i18next";
import useSWRImmutable from "swr/immutable";

import { request } from "../../net/http";
import type { Source } from "../../net/protocol";
import { useConnection } from "../../room/context";
import { Wipe } from "../../room/gallery/Wipe";
import { useSourceCredits } from "../../room/work/useSourceCredits";
import styles from "./Desk.module.css";

/** Its path changes if the last lines of the part above come late, or if that is taken down. */
export function Peep({ path, source }: { path: string; source: Source | null }) {
  const { t } = useTranslation("exquisite");
  const { token } = useConnection();
  const credits = useSourceCredits(source);
  const { data: url } = useSWRImmutable(
    [path, token],
    async () => URL.createObjectURL(await (await request(`.${path}`, { token })).blob()),
    { errorRetryInterval: 500, keepPreviousData: true },
  );
  const picture = url && <img src={url} alt={t("peep")} draggable={false} />;
  return (
    <div className={styles.peep}>
      {picture}
      <Wipe credits={credits} corner>
        {picture}
      </Wipe>
    </div>
  );
}
