import { ArrowRight, Play, Tv } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";

import { findLink, linkPath, links } from "../../memory/links";
import { Refusal } from "../../net/refusal";
import { api } from "../../net/http";
import { useAbout } from "../../net/queries";
import { readCode } from "../../net/roomCode";
import { games } from "../../room/game/registry";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";
import { Card, Note, Problem, Stack } from "../../ui/Layout";
import { Page } from "../../ui/Page";
import { useAction } from "../../ui/useAction";
import { NameField } from "../join/NameField";
import { useRoomMaker } from "../start/useRoomMaker";
import { GameCards } from "./GameCards";
import styles from "./Home.module.css";
import { LiveDrawing } from "./LiveDrawing";
import { PublicRooms } from "./PublicRooms";

const Saved = lazy(() => import("./Saved"));

const COMPUTERS = 2;

type Maker = ReturnType<typeof useRoomMaker>;

/** On a phone, the card that was tapped is far below the form. */
const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function CreateRoom({ name, setName, password, setPassword, passwordField, make, busy, problem }: Maker) {
  const { t } = useTranslation();
  const needsPassword = useAbout()?.needs_password;
  return (
    <form className={styles.create} onSubmit={(event) => (event.preventDefault(), make())}>
      <NameField value={name} onChange={setName} />
      {needsPassword && (
        <TextField
          ref={passwordField}
          label={t("options:site.password")}
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      )}
      {problem && <Stack ref={bringIntoView}>{problem}</Stack>}
      <Button type="submit" tone="primary" size="large" disabled={busy}>
        {t("home.create")}
      </Button>
    </form>
  );
}

function TryIt({ make, busy }: Maker) {
  const { t } = useTranslation();
  const { kind, tryIt } = games.find((game) => game.tryIt)!;
  return (
    <div className={styles.tryIt}>
      <Button
        tone="good"
        icon={Play}
        disabled={busy}
        onClick={() =>
          make(kind, { type: "computers", count: COMPUTERS }, { type: "start", game: kind, settings: tryIt })
        }
      >
        {t("home.tryIt")}
      </Button>
      <Note>{t("tryIt", { ns: kind })}</Note>
    </div>
  );
}

function JoinByCode() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  async function go(page: "r" | "tv") {
    const link = findLink(typed);
    if (link && page === "r") return navigate(`/${linkPath(link)}`);
    const code = link ? (await links.state(link.key)).code : readCode(typed);
    if (!code) throw new Refusal({ code: "not_open", message: "The room is not open yet.", details: {} });
    const room = await api.room(code);
    await navigate(`/${page}/${room.code}`);
  }
  const join = useAction(() => go("r"));
  const show = useAction(() => go("tv"));
  return (
    <form className={styles.join} onSubmit={join.run}>
      <TextField
        label={t("home.codeLabel")}
        placeholder={t("home.codePlaceholder")}
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" icon={ArrowRight} disabled={join.busy || !readCode(typed)}>
        {t("home.join")}
      </Button>
      <Button tone="quiet" size="small" icon={Tv} disabled={show.busy || !readCode(typed)} onClick={show.run}>
        {t("home.screen")}
      </Button>
      <Problem>{join.problem ?? show.problem}</Problem>
    </form>
  );
}

export function Home() {
  const { t } = useTranslation();
  const maker = useRoomMaker();
  return (
    <Page>
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <h1>{t("home.title")}</h1>
          <p>{t("home.pitch")}</p>
        </div>
        <div className={styles.taste}>
          <LiveDrawing />
          <TryIt {...maker} />
        </div>
        <Card className={styles.forms}>
          <CreateRoom {...maker} />
          <JoinByCode />
        </Card>
      </div>
      <Suspense>
        <Saved />
      </Suspense>
      <PublicRooms />
      <GameCards busy={maker.busy} onPick={maker.make} />
    </Page>
  );
}
