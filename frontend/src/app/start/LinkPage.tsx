import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useParams } from "react-router";
import useSWR from "swr";

import { useHomeScreenStart } from "../../memory/homeScreen";
import { guestsWait, linkPath, links, readLink } from "../../memory/links";
import { noteLink, type StandingLink, useMemory } from "../../memory/store";
import { useAbout } from "../../net/queries";
import { useRememberedSeats } from "../../net/seats";
import { usePolling } from "../../ui/device/attention";
import { DeadEnd } from "../../ui/DeadEnd";
import { wordsLanguage } from "../../ui/language/languages";
import { Note } from "../../ui/Layout";
import { Loading, Poster } from "../../ui/Page";
import { usePreferences } from "../../ui/device/preferences";
import { usePageTitle } from "../../ui/device/title";
import { useNamedAction } from "../../ui/useNamedAction";
import { enter } from "../join/NameField";
import { usePassword } from "./password";
import { StartForm } from "./StartForm";

const REFRESH_MS = 4000;

/** A guest goes on to the live room's own door. Its maker comes in by the link, which no lock stops. */
function LinkEntry({ link, ready }: { link: StandingLink; ready: boolean }) {
  const { t } = useTranslation("memory");
  const navigate = useNavigate();
  const { key, secret } = link;
  const [name, setName] = useState(usePreferences.getState().name);
  const [password, setPassword] = usePassword();
  // Never an answer from an earlier visit: its code may be another room's by now.
  const [visit] = useState(Date.now);
  const { data, error, mutate } = useSWR(["link", key, visit], () => links.state(key), {
    refreshInterval: usePolling(REFRESH_MS),
    errorRetryInterval: 1000,
  });
  const live = data?.code;
  const [held] = useRememberedSeats(live ?? "");
  const needsPassword = useAbout()?.needs_password && !live;
  usePageTitle(link.name);
  useHomeScreenStart(link);

  const action = useNamedAction(name, setName, async (name) => {
    const asked = { name, secret, token: held?.token, language: wordsLanguage(), password };
    const { fresh, ...ticket } = await links.open(key, asked).catch(async (refusal) => {
      await mutate();
      throw refusal;
    });
    enter(ticket, name);
    noteLink(link, ticket.code, fresh);
    await navigate(`/r/${ticket.code}`, { replace: true });
  });

  const onward = ready && !secret && !action.busy && live;
  useEffect(() => {
    if (!onward) return;
    noteLink({ name: link.name, key }, onward);
    void navigate(`/r/${onward}`, { replace: true });
  }, [key, link.name, navigate, onward]);

  if (!data || !ready || onward) return error ? <DeadEnd reason="unreachable" /> : <Loading />;
  const title = link.name || t("link.title");
  if (guestsWait(link) && !secret) return <Poster title={title} text={t("link.closed")} />;
  return (
    <Poster title={title} text={t(live ? "link.yours" : "link.empty")}>
      <StartForm
        {...{ name, setName, password, setPassword, needsPassword }}
        {...action}
        action={t(live ? "app:join.play" : "link.open")}
      />
      {needsPassword && !secret && <Note>{t("link.wait")}</Note>}
    </Poster>
  );
}

export default function LinkPage() {
  const { name, key } = useParams();
  const read = readLink(name!, key!);
  const known = useMemory(({ places }) => places.find(({ link }) => link && link.key === read?.key)?.link);
  const about = useAbout();
  // On the server's own computer the host plays at another address, which has a memory of its own.
  const elsewhere = read && !known?.secret && about?.own_url && `${about.own_url}/${linkPath(read)}`;
  useEffect(() => {
    if (elsewhere) location.replace(elsewhere);
  }, [elsewhere]);

  if (!read) return <DeadEnd reason="no_page" />;
  return elsewhere ? <Loading /> : <LinkEntry key={read.key} link={known ?? read} ready={!!about} />;
}
