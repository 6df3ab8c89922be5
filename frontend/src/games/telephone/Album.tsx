import { Pause, Play, SkipForward, Speech, StepForward } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import type { TelephoneAlbum, TelephoneView } from "../../net/protocol";
import { useRoom } from "../../room/context";
import { useRoomArt } from "../../room/gallery/useRoomArt";
import { Theatre } from "../../room/show/Theatre";
import { Button, IconButton } from "../../ui/Button";
import { Note } from "../../ui/Layout";
import { useAnnouncement } from "../../ui/messages";
import { playSound } from "../../ui/sound";
import { verbatim } from "../../ui/translator/verbatim";
import { useTitleNotice } from "../../ui/title";
import styles from "./Album.module.css";
import { Conversation, Favourites } from "./Conversation";
import { pieceOf } from "./entries";
import { useNarrator } from "./useNarrator";

interface Props {
  game: TelephoneView;
  album: TelephoneAlbum;
}

function Remote({ game, album: { held, beat } }: Props) {
  const { t } = useTranslation("telephone", { keyPrefix: "album" });
  const { move, send } = useRoom();
  return (
    <>
      <IconButton
        icon={held ? Play : Pause}
        tone={held ? "primary" : "quiet"}
        label={t(held ? "run" : "hold")}
        onClick={() => move({ move: "hold", held: !held })}
      />
      <IconButton icon={StepForward} label={t("next")} onClick={() => move({ move: "next", beat })} />
      <IconButton
        icon={SkipForward}
        label={t("skip")}
        onClick={() => send({ type: "skip", step: game.step })}
      />
    </>
  );
}

function Narrator({ sentence }: { sentence: string | undefined }) {
  const { t } = useTranslation("telephone");
  const [on, setOn] = useState(false);
  useNarrator(on ? sentence : undefined, useRoom().room.language);
  return (
    <Button
      size="small"
      icon={Speech}
      tone={on ? "good" : "plain"}
      aria-pressed={on}
      onClick={() => setOn(!on)}
    >
      {t("album.aloud")}
    </Button>
  );
}

/** The server turns the pages, so every screen shows the same entry. */
export function Album({ game, album }: Props) {
  const { t } = useTranslation("telephone");
  const { room, you } = useRoom();
  const artOf = useRoomArt();
  const { chain, chains, beat, length, unshown } = album;
  const pieces = album.entries.map((entry) => pieceOf(entry, [...room.seats, ...room.removed], artOf));
  const newest = chain === null ? pieces.find(({ text }) => text) : pieces[beat - 1];

  useTitleNotice(t("album.notice"));
  useAnnouncement(newest && (newest.art?.label ?? verbatim(`${newest.credits[0]!.name}: ${newest.text}`)));
  useEffect(() => playSound(beat > length ? "reveal" : "pop"), [chain, beat, length]);

  return (
    <Theatre
      title={chain === null ? t("album.favourites") : t("album.count", { chain, chains })}
      controls={you.host && <Remote game={game} album={album} />}
      aside={
        <div className={styles.aside}>
          <Note>{t("album.tip")}</Note>
          {unshown > 0 && <Note>{t("album.unshown", { unshown })}</Note>}
          {you.role === "screen" && "speechSynthesis" in window && <Narrator sentence={newest?.text} />}
        </div>
      }
    >
      {chain === null ? (
        <Favourites pieces={pieces} hearts={game.hearts} />
      ) : (
        <Conversation key={chain} pieces={pieces} hearts={game.hearts} beat={beat} length={length} />
      )}
      {album.held && <p className={styles.held}>{t("album.held")}</p>}
    </Theatre>
  );
}
