import { lazy, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useTranslation } from "react-i18next";
import { BrowserRouter, Route, Routes, useLocation, useParams } from "react-router";

import { useAbout } from "../net/queries";
import { readCode } from "../net/roomCode";
import { useTabSeat } from "../net/seats";
import { Button } from "../ui/Button";
import { DeadEnd } from "../ui/DeadEnd";
import { Messages } from "../ui/messages";
import { Loading, Poster } from "../ui/Page";
import { renewPage } from "../ui/device/renewPage";
import { useSiteTitle } from "../ui/device/title";
import { Home } from "./home/Home";
import { Arrival } from "./join/Arrival";
import { Join } from "./join/Join";
import { roomPage } from "./roomPage";
import { GoneRoom } from "./start/GoneRoom";

const BigScreen = lazy(async () => {
  const [page, games] = await Promise.all([import("../room/screen/BigScreen"), import("../games/emblems")]);
  games.installEmblems();
  return page;
});
const LinkPage = lazy(() => import("./start/LinkPage"));
const PlayThis = lazy(() => import("./start/PlayThis"));
const SummaryPage = lazy(() => import("../room/results/SummaryPage"));

function RoomRoute() {
  const code = readCode(useParams().code!);
  const transferKey = /^#move=([\w-]+)/.exec(useLocation().hash)?.[1];
  const seat = useTabSeat(code);
  if (!code) return <DeadEnd reason="no_room" />;
  if (transferKey) return <Arrival code={code} transferKey={transferKey} />;
  if (!seat) return <Join key={code} code={code} />;
  const { default: Room } = roomPage.use();
  return <Room key={seat.token} seat={seat} Gone={GoneRoom} />;
}

/** Most often a script that could not be fetched, because the network dropped or the server was updated. */
function Broken() {
  const { t } = useTranslation();
  return (
    <Poster mood="sad" title={t("broken.title")} text={t("broken.text")}>
      <Button tone="primary" onClick={() => location.reload()}>
        {t("broken.reload")}
      </Button>
    </Poster>
  );
}

export function App() {
  useSiteTitle(useAbout()?.site?.name);
  return (
    <BrowserRouter basename={new URL(document.baseURI).pathname}>
      <ErrorBoundary FallbackComponent={Broken} onError={renewPage}>
        <Suspense fallback={<Loading />}>
          <Routes>
            <Route path="/" element={<Home />} />
            <Route path="/r/:code" element={<RoomRoute />} />
            <Route path="/l/:name/:key" element={<LinkPage />} />
            <Route path="/tv/:code" element={<BigScreen />} />
            <Route path="/s/:key" element={<SummaryPage Invitation={PlayThis} />} />
            <Route path="*" element={<DeadEnd reason="no_page" />} />
          </Routes>
        </Suspense>
      </ErrorBoundary>
      <Messages />
    </BrowserRouter>
  );
}
