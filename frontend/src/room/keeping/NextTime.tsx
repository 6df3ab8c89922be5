import { Repeat, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

import { linkPath, links, LONGEST_NAME } from "../../memory/links";
import { applySetup, type Setup, takeSetup } from "../../memory/setup";
import { changeMemory, notePlace, type StandingLink, useMemory, usePlace } from "../../memory/store";
import { request, roomPath } from "../../net/http";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { SwitchField, TextField } from "../../ui/fields";
import { Fold, Note, Problem, Row } from "../../ui/Layout";
import { toast } from "../../ui/messages";
import { useAction } from "../../ui/useAction";
import { useRoom } from "../context";
import { useSharedAddress } from "../lobby/Invite";
import styles from "./keeping.module.css";
import { DeviceButton } from "./Recent";

function NamingForm(props: { label: string; action: string; onName: (name: string) => Promise<void> }) {
  const [name, setName] = useState("");
  const { run, busy, problem } = useAction(() => props.onName(name.trim()));
  return (
    <form className={styles.naming} onSubmit={run}>
      <TextField
        label={props.label}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" disabled={busy || !name.trim()}>
        {props.action}
      </Button>
      <Problem>{problem}</Problem>
    </form>
  );
}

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

function NamedSetups() {
  const { t } = useTranslation("memory");
  const { connection, room } = useRoom();
  const { setups } = useMemory();

  async function save(name: string) {
    const setup = await takeSetup(connection, room);
    changeMemory(({ setups }) => ({
      setups: [{ name, setup }, ...setups.filter((old) => old.name !== name)],
    }));
    toast(t("setup.saved", { name }));
  }
  return (
    <>
      <NamingForm label={t("setup.name")} action={t("setup.save")} onName={save} />
      <Row>
        {setups.map((saved) => (
          <UseSetup key={saved.name} {...saved} />
        ))}
        <DeviceButton />
      </Row>
    </>
  );
}

function UseSetup({ name, setup }: { name: string; setup: Setup }) {
  const { t } = useTranslation("memory");
  const { connection } = useRoom();
  const { run, busy, problem } = useAction(async () => {
    const [refusal] = await applySetup(connection, setup);
    if (refusal) throw refusal;
    toast(t("setup.used", { name }));
  });
  return (
    <>
      <Button size="small" icon={SlidersHorizontal} disabled={busy} onClick={run}>
        {t("setup.use", { name })}
      </Button>
      <Problem>{problem}</Problem>
    </>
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

function LinkMaker({ onMade }: { onMade: () => void }) {
  const { t } = useTranslation("memory");
  const { connection, room } = useRoom();
  const { code, token } = connection;
  const [chosen, setChosen] = useState<boolean>();
  const guests_wait = chosen ?? room.classroom;

  async function make(name: string) {
    notePlace(code, { link: { name, ...(await links.make(code, token, { guests_wait })) } });
    onMade();
  }
  return (
    <>
      <SwitchField label={t("link.waits")} value={guests_wait} onChange={setChosen} />
      <NamingForm label={t("link.name")} action={t("link.make")} onName={make} />
    </>
  );
}

/** A room has one link. Its owner may be on a device that does not hold it, and replaces it only on purpose. */
function RoomsLink() {
  const { t } = useTranslation("memory");
  const { room, you } = useRoom();
  const link = usePlace(room.code)?.link;
  const [replacing, setReplacing] = useState(false);
  const isLinked = room.linked || link;
  const mayMake = you.owner && (!link || link.secret);
  if (!link && !you.owner) return null;
  return (
    <>
      <Note>{t(isLinked && !link ? "link.elsewhere" : "link.hint")}</Note>
      {link && <TheLink link={link} />}
      {mayMake && isLinked && !replacing && (
        <Row>
          <Button tone="quiet" size="small" onClick={() => setReplacing(true)}>
            {t("link.replace")}
          </Button>
        </Row>
      )}
      {replacing && <Note>{t("link.replaceText")}</Note>}
      {mayMake && (!isLinked || replacing) && <LinkMaker onMade={() => setReplacing(false)} />}
    </>
  );
}

/** For the host and the owner; nothing for anyone else. */
export function NextTime() {
  const { t } = useTranslation("memory");
  const { you, appointed } = useRoom();
  if (!appointed && !you.owner) return null;
  return (
    <Fold title={t("title")} icon={Repeat}>
      <RoomsLink />
      {appointed && <NamedSetups />}
    </Fold>
  );
}
