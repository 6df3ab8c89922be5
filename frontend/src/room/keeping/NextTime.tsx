import { HardDrive, Repeat, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { linkPath, links, LONGEST_NAME } from "../../memory/links";
import { applySetup, type Setup, takeSetup } from "../../memory/setup";
import { changeMemory, notePlace, type StandingLink, usePlace } from "../../memory/store";
import { request, roomPath } from "../../net/http";
import { explain } from "../../net/wording";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { SwitchField, TextField } from "../../ui/fields";
import { Fold, Note, Problem, Row, Stack } from "../../ui/Layout";
import { announce } from "../../ui/messages";
import { useAction } from "../../ui/useAction";
import { useRoom } from "../context";
import { useSharedAddress } from "../lobby/Invite";
import styles from "./keeping.module.css";
import { SavedList } from "./SavedList";

function TheLink({ link }: { link: StandingLink }) {
  const { t } = useTranslation("memory");
  const address = useSharedAddress(linkPath(link));
  return (
    <Row>
      <CopyButton size="small" text={address} data-standing={address}>
        {t("link.copy")}
      </CopyButton>
      <Note className={styles.address}>{decodeURI(address)}</Note>
    </Row>
  );
}

/** For the host, where this browser has a tally from last time. */
export function CarryTally() {
  const { t } = useTranslation("memory");
  const { connection, appointed } = useRoom();
  const { code, token } = connection;
  const { earlier, carried = false } = usePlace(code) ?? {};
  const { run, problem } = useAction(async () => {
    await request(`${roomPath(code)}/tally`, {
      method: "PUT",
      token,
      json: { tally: carried ? [] : earlier },
    });
    notePlace(code, { carried: !carried });
  });
  if (!appointed || !earlier?.length) return null;
  const leaders = earlier.slice(0, 3).map(({ name, wins }) => `${name} ${wins}`);
  return (
    <>
      <SwitchField label={t("tally")} hint={leaders.join(" · ")} value={carried} onChange={() => run()} />
      <Problem>{problem}</Problem>
    </>
  );
}

/** One name serves for both: settings to use in any room, or a link that brings them back each week. */
function SaveForm() {
  const { t } = useTranslation("memory");
  const { connection, room, you, appointed } = useRoom();
  const { code, token } = connection;
  const link = usePlace(code)?.link;
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState<boolean>();
  const [replacing, setReplacing] = useState(false);
  const name = typed.trim();
  const guests_wait = chosen ?? room.classroom;
  // A room has one link. Its owner may be on a device that does not hold it, and replaces it only on purpose.
  const isLinked = room.linked || !!link;
  const mayMake = you.owner && (!link || !!link.secret);
  const offersLink = mayMake && (!isLinked || replacing);

  const saving = useAction(async () => {
    const setup = await takeSetup(connection, room);
    changeMemory(({ setups }) => ({
      setups: [{ name, setup }, ...setups.filter((old) => old.name !== name)],
    }));
    announce(t("setup.saved", { name }));
  });
  const linking = useAction(async () => {
    notePlace(code, { link: { name, ...(await links.make(code, token, { guests_wait })) } });
    setReplacing(false);
  });

  return (
    <form onSubmit={appointed ? saving.run : linking.run}>
      <Stack>
        {(appointed || offersLink) && (
          <TextField
            label={t("setup.name")}
            maxLength={LONGEST_NAME}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
        <Row>
          {appointed && (
            <Button type="submit" size="small" icon={SlidersHorizontal} disabled={saving.busy || !name}>
              {t("setup.save")}
            </Button>
          )}
          {offersLink && (
            <Button size="small" icon={Repeat} disabled={linking.busy || !name} onClick={linking.run}>
              {t("link.make")}
            </Button>
          )}
          {mayMake && !offersLink && (
            <Button tone="quiet" size="small" onClick={() => setReplacing(true)}>
              {t("link.replace")}
            </Button>
          )}
        </Row>
        <Problem>{saving.problem ?? linking.problem}</Problem>
        {(link || you.owner) && (
          <Note>
            {t(replacing ? "link.replaceText" : isLinked && !link ? "link.elsewhere" : "link.hint")}
          </Note>
        )}
        {offersLink && <SwitchField label={t("link.waits")} value={guests_wait} onChange={setChosen} />}
        {link && <TheLink link={link} />}
      </Stack>
    </form>
  );
}

/** For the host and the owner; nothing for anyone else. */
export function NextTime() {
  const { t } = useTranslation("memory");
  const { connection, you, appointed } = useRoom();
  const [outcome, setOutcome] = useState({ note: "", problem: "" });
  if (!appointed && !you.owner) return null;

  async function apply(setup: Setup, name: string) {
    const [refusal] = await applySetup(connection, setup);
    setOutcome(
      refusal ? { note: "", problem: explain(refusal) } : { note: t("setup.used", { name }), problem: "" },
    );
  }
  return (
    <Fold title={t("title")} icon={HardDrive}>
      <SaveForm />
      {appointed && <SavedList onUse={apply} />}
      <Note role="status">{outcome.note}</Note>
      <Problem>{outcome.problem}</Problem>
    </Fold>
  );
}
