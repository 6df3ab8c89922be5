import { LayoutGrid, RotateCcw } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";

import { noteScore } from "../../memory/bests";
import type { SketchView } from "../../net/protocol";
import { explain } from "../../net/wording";
import { useRoom } from "../../room/context";
import { exhibitsOf } from "../../room/gallery/hanging";
import { posterOf } from "../../room/gallery/images";
import { Picture } from "../../room/gallery/Picture";
import { SaveButton } from "../../room/gallery/SaveButton";
import type { SummaryProps } from "../../room/game/contract";
import { InviteButton, LocalOnlyNote } from "../../room/lobby/Invite";
import { RoomMenu } from "../../room/menu/RoomMenu";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { useFocusOnArrival } from "../../ui/device/focus";
import { Row } from "../../ui/Layout";
import { toast, useAnnouncement } from "../../ui/messages";
import { Page } from "../../ui/Page";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { playSound } from "../../ui/device/sound";
import { annotate } from "./annotate";
import { hasWon, useVerdict } from "./Ranking";
import styles from "./SprintCard.module.css";
import { useOwnBest } from "./useOwnBest";

function SprintCard(summary: SummaryProps<SketchView>) {
  const { t } = useTranslation("sketch");
  const { send } = useRoom();
  const lang = useRoomLanguage();
  const game = useOwnBest(summary.game);
  const team = game.teams![0]!;
  const exhibits = exhibitsOf(summary, annotate);
  const points = t("room:results.points", { count: team.score });
  const verdict = useVerdict(game, [team]);
  useAnnouncement(verdict);
  const heading = useFocusOnArrival<HTMLHeadingElement>();
  useEffect(() => playSound("fanfare"), []);

  return (
    <Page menu={<RoomMenu />}>
      <div className={styles.ending} data-game={game.kind} data-phase={game.phase}>
        <section className={styles.card}>
          <header>
            <h1 ref={heading} tabIndex={-1}>
              {points}
            </h1>
            <p>{verdict}</p>
          </header>
          <ol>
            {exhibits.map(({ title, notes, pieces: [piece] }) => {
              const guesser = game.gallery!.find(({ round }) => round === piece!.id)!.guessed[0];
              return (
                <li key={piece!.id}>
                  <Picture art={piece!.art!} />
                  <p>
                    <bdi lang={lang}>{title}</bdi>
                    <span role="img" aria-label={notes![0]} title={notes![0]}>
                      {guesser === undefined ? "?" : <Avatar seat={guesser} mood="happy" size="1.6em" />}
                    </span>
                  </p>
                </li>
              );
            })}
          </ol>
        </section>
        <Row centred>
          <InviteButton tone="primary">{t("sprint.invite")}</InviteButton>
          <SaveButton fileTitle={t("name")} make={(report) => posterOf(exhibits, game, report, points)}>
            {t("sprint.share")}
          </SaveButton>
        </Row>
        <Row centred>
          <Button
            tone="quiet"
            size="small"
            icon={RotateCcw}
            onClick={() => send({ type: "start", game: game.kind, settings: { sprint: true } })}
          >
            {t("room:results.again")}
          </Button>
          <Button tone="quiet" size="small" icon={LayoutGrid} onClick={() => send({ type: "lobby" })}>
            {t("room:results.lobby")}
          </Button>
        </Row>
        <Row centred>
          <LocalOnlyNote />
        </Row>
      </div>
      {hasWon(team) && <Confetti />}
    </Page>
  );
}

/** A sprint ends on its drawer's card. That gives way to the room's results when a friend comes, or if it would be empty. */
export function SprintEnding({ children, ...summary }: SummaryProps<SketchView> & { children: ReactNode }) {
  const { room, you } = useRoom();
  const { kind, since, settings, drawer, teams } = summary.game;
  const score = settings.sprint && drawer === you.seat ? teams?.[0]?.score : undefined;
  useEffect(() => {
    try {
      if (score) noteScore(kind, score, since);
    } catch (error) {
      toast(explain(error));
    }
  }, [kind, score, since]);
  const hasCompany = room.seats.some((seat) => seat.connected && !seat.computer && seat.id !== you.seat);
  if (score === undefined || hasCompany || exhibitsOf(summary).length === 0) return children;
  return <SprintCard {...summary} />;
}
