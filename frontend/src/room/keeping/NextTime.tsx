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
  const { connection, you } = useRoom();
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
  if (!you.host || !earlier?.length) return null;
  const leaders = earlier.slice(0, 3).map(({ name, wins }) => `${name} ${wins}`);
  return (
    <>
      <SwitchField label={t("tally")} hint={leaders.join(" · ")} value={carried} onChange={() => run()} />
      <Problem>{problem}</Problem>
    </>
  );
}

/** For the host and the owner; nothing for anyone else. */
export function NextTime() {
  const { t } = useTranslation("memory");
  const { connection, you } = useRoom();
  const { code, token } = connection;
  const link = usePlace(code)?.link;
  if (!you.host && !you.owner) return null;

  const make = async (name: string) =>
    notePlace(code, { link: { name, ...(await links.make(code, token)) } });
  return (
    <Fold title={t("title")} icon={Repeat}>
      {(link || you.owner) && <Note>{t("link.hint")}</Note>}
      {link && <TheLink link={link} />}
      {!link && you.owner && <NamingForm label={t("link.name")} action={t("link.make")} onName={make} />}
      {you.host && <NamedSetups />}
    </Fold>
  );
}
