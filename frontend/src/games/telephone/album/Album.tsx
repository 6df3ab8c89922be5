import { Pause, Play, SkipForward, Speech, StepBack, StepForward } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import type { TelephoneAlbum, TelephoneView } from "../../../net/protocol";
import { useRoom } from "../../../room/context";
import { SpeedButtons } from "../../../room/gallery/Loop";
import { useRoomArt } from "../../../room/gallery/useRoomArt";
import { Theatre } from "../../../room/show/Theatre";
import { IconButton } from "../../../ui/Button";
import { Note } from "../../../ui/Layout";
import { useAnnouncement } from "../../../ui/messages";
import { playSound } from "../../../ui/device/sound";
import { useTitleNotice } from "../../../ui/device/title";
import { verbatim } from "../../../ui/translator/verbatim";
import { MODES } from "../modes";
import styles from "./Album.module.css";
import { Conversation, Favourites } from "./Conversation";
import { pieceOf } from "./entries";
import { Film } from "./Film";
import { Story } from "./Story";
import { useNarrator } from "./useNarrator";

interface Props {
  game: TelephoneView;
  album: TelephoneAlbum;
}

function Remote({ game, album: { held, beat, chain } }: Props) {
  const { t } = useTranslation("telephone", { keyPrefix: "album" });
  const { you, move, send } = useRoom();
  const { mode, speed } = game.settings;
  const isLoop = MODES[mode].album === "loop";
  return (
    <>
      <IconButton
        icon={StepBack}
        label={t("back")}
        disabled={chain === 1 && (beat === 1 || isLoop)}
        onClick={() => move({ move: "back", beat })}
      />
      <IconButton
        icon={held ? Play : Pause}
        tone={held ? "primary" : "quiet"}
        label={t(held ? "run" : "hold")}
        onClick={() => move({ move: "hold", held: !held })}
      />
      <IconButton icon={StepForward} label={t("next")} onClick={() => move({ move: "next", beat })} />
      {you.may_end && (
        <IconButton
          icon={SkipForward}
          label={t("skip")}
          onClick={() => send({ type: "skip", step: game.step })}
        />
      )}
      {isLoop && <SpeedButtons speed={speed} onChange={(speed) => move({ move: "speed", speed })} />}
    </>
  );
}

/** A big screen reads a story unasked. */
function Narrator({ sentence, isStory }: { sentence: string | undefined; isStory: boolean }) {
  const { t } = useTranslation("telephone");
  const { room, you } = useRoom();
  const [on, setOn] = useState(isStory && you.role === "screen");
  useNarrator(on ? sentence : undefined, room.language);
  return (
    <IconButton
      icon={Speech}
      label={t("album.aloud")}
      tone={on ? "good" : "quiet"}
      aria-pressed={on}
      onClick={() => setOn(!on)}
    />
  );
}

/** The server turns the pages, so every screen shows the same entry. */
export function Album({ game, album }: Props) {
  const { t } = useTranslation("telephone");
  const { room, you } = useRoom();
  const artOf = useRoomArt();
  const { chain, chains, beat, length, unshown } = album;
  const mode = MODES[game.settings.mode];
  const pieces = album.entries.map((entry) => pieceOf(entry, [...room.seats, ...room.removed], artOf));
  const newest = chain === null ? pieces.find(({ text }) => text) : pieces[beat - 1];
  const isRead = mode.first === "write" || mode.later === "alternate";

  useTitleNotice(t("album.notice"));
  useAnnouncement(newest && (newest.art?.label ?? verbatim(`${newest.credits[0]!.name}: ${newest.text}`)));
  useEffect(() => playSound(beat > length ? "reveal" : "pop"), [chain, beat, length]);

  const page = { pieces, hearts: game.hearts, beat, length };
  let shown = <Conversation key={chain} {...page} together={mode.album === "together"} />;
  if (chain === null) shown = <Favourites {...page} />;
  else if (mode.album === "story") shown = <Story key={chain} {...page} />;
  else if (mode.album === "growing") shown = <Film key={chain} {...page} speed={1.5} />;
  else if (mode.album === "loop") shown = <Film key={chain} {...page} speed={game.settings.speed} isLoop />;

  return (
    <Theatre
      wide
      title={chain === null ? t("album.favourites") : t("album.count", { chain, chains })}
      controls={
        isRead &&
        "speechSynthesis" in window && <Narrator sentence={newest?.text} isStory={mode.album === "story"} />
      }
      aside={
        <div className={styles.aside}>
          <Note>{t("album.tip")}</Note>
          {unshown > 0 && <Note>{t("album.unshown", { unshown })}</Note>}
        </div>
      }
    >
      <div className={styles.album}>
        <div className={styles.page}>{shown}</div>
        <div className={styles.bar}>
          {you.host ? <Remote game={game} album={album} /> : album.held && <p>{t("album.held")}</p>}
        </div>
      </div>
    </Theatre>
  );
}
