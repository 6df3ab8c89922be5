import { use } from "react";
import { useTranslation } from "react-i18next";

import { CROWD } from "../../net/crowd";
import type { Game } from "../../net/protocol";
import { Note, Stack } from "../../ui/Layout";
import { useRoomLanguage } from "../../ui/language/roomLanguage";
import { ConnectionContext } from "../context";
import type { GameScreens, SummaryProps } from "../game/contract";
import { Closeup } from "./Closeup";
import { artworksOf, type Exhibit, favouritesOf } from "./exhibit";
import { Frame } from "./Frame";
import styles from "./Gallery.module.css";
import { exhibitsOf, runsOf } from "./hanging";
import { posterOf } from "./images";
import { SaveButton } from "./SaveButton";
import { useOpenExhibit } from "./useOpenExhibit";
import { usePrinting } from "./usePrinting";

/** A whole room opens its results at once, so it fetches few pictures before they are scrolled to, and a crowd none. */
const AHEAD_IN_A_ROOM = 24;

interface Props<View> extends SummaryProps<View> {
  title: string;
  annotate?: GameScreens<View>["annotate"];
  /** All of a group have one caption. They hang under it, with a poster of their own. */
  byGroup?: boolean;
}

function uncaptioned(exhibit: Exhibit): Exhibit {
  return { ...exhibit, pieces: exhibit.pieces.map((piece) => ({ ...piece, text: undefined })) };
}

/** All that a finished game made, with hearts and a close-up. It needs no seat. */
export function Gallery<View extends Game>({ title, annotate, byGroup, ...summary }: Props<View>) {
  const { game } = summary;
  const exhibits = exhibitsOf(summary, annotate);
  const { t } = useTranslation("gallery");
  const lang = useRoomLanguage();
  const seats = use(ConnectionContext)?.state.getState().view?.room.seats;
  const { opened, open, close } = useOpenExhibit(game.summary!);
  const artworks = artworksOf(exhibits);
  usePrinting(artworks, !seats ? Infinity : seats.length > CROWD ? 0 : AHEAD_IN_A_ROOM);
  const { kind, hearts } = game;
  const favourites = favouritesOf(
    exhibits.flatMap(({ pieces }) => pieces),
    hearts,
  );
  const closeup = exhibits.find(({ pieces }) => pieces.some(({ id }) => id === opened));
  const [first] = artworks;
  // A chain needs a phone's whole width. Single pictures hang two abreast.
  const isPaired = exhibits.every(({ pieces }) => pieces.length === 1);
  const loved = favourites[0]?.art;

  const poster = (hung: Exhibit[], heading: string) => (
    <SaveButton size="small" fileTitle={heading} make={(report) => posterOf(hung, game, report, heading)}>
      {t("poster")}
    </SaveButton>
  );
  const wall = (hung: Exhibit[], label: string) => (
    <ol
      className={styles.wall}
      data-upright={first && first.height > first.width}
      data-paired={isPaired}
      aria-label={label}
    >
      {hung.map((exhibit) => (
        <Frame
          key={exhibit.pieces[0]!.id}
          exhibit={exhibit}
          hearts={hearts}
          favourites={favourites}
          onOpen={() => open(exhibit.pieces.at(-1)!.id)}
        />
      ))}
    </ol>
  );

  return (
    <Stack>
      <header>
        <h2>{title}</h2>
        {loved && <Note>{t("loved", { label: loved.label })}</Note>}
      </header>
      {byGroup
        ? runsOf(exhibits.map(uncaptioned), "group").map((group) => (
            <section key={group[0]!.group} className={styles.group}>
              <h3 lang={lang} dir="auto" translate="no">
                {group[0]!.title}
              </h3>
              {wall(group, group[0]!.title)}
              <div className={styles.tools}>{poster(group, group[0]!.title)}</div>
            </section>
          ))
        : exhibits.length > 0 && wall(exhibits, title)}
      {exhibits.length === 0 && <Note>{t("empty")}</Note>}
      {exhibits.length > 0 && !loved && <Note className={styles.tip}>{t("tip")}</Note>}
      {closeup && <Closeup exhibit={closeup} kind={kind} hearts={hearts} onClose={close} />}
    </Stack>
  );
}
