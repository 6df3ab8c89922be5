import { Maximize2, Printer } from "lucide-react";
import { use } from "react";
import { useTranslation } from "react-i18next";

import { CROWD } from "../../net/crowd";
import type { Game, Hearts } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Dots, Note, Row, Stack } from "../../ui/Layout";
import { PlayBadge } from "../../ui/PlayBadge";
import { ConnectionContext } from "../context";
import type { GameScreens, SummaryProps } from "../game/contract";
import { Closeup } from "./Closeup";
import { artworksOf, type Exhibit, favouritesOf, type Piece } from "./exhibit";
import styles from "./Gallery.module.css";
import { exhibitsOf } from "./hanging";
import { posterOf } from "./images";
import { Picture } from "./Picture";
import { Captioned, Turn } from "./Pieces";
import { SaveButton } from "./SaveButton";
import { useOpenExhibit } from "./useOpenExhibit";
import { usePrinting } from "./usePrinting";

/** A whole room opens its results at once, so it fetches few pictures before they are scrolled to, and a crowd none. */
const AHEAD_IN_A_ROOM = 24;

interface FrameProps {
  exhibit: Exhibit;
  hearts: Hearts[];
  favourites: Piece[];
  onOpen: () => void;
}

function Frame({ exhibit: { pieces, notes = [] }, hearts, favourites, onOpen }: FrameProps) {
  const { t } = useTranslation("gallery");
  const Shown = pieces.length === 1 && pieces[0]!.art ? Captioned : Turn;
  return (
    <li className={styles.frame}>
      {pieces.map((piece) => (
        <Shown key={piece.id} piece={piece} hearts={hearts} favourite={favourites.includes(piece)}>
          {piece.art && (
            <Picture art={piece.art}>
              <button type="button" className={styles.open} aria-label={piece.art.label} onClick={onOpen}>
                <PlayBadge />
              </button>
            </Picture>
          )}
        </Shown>
      ))}
      {!pieces.some(({ art }) => art) && (
        <Button size="small" icon={Maximize2} className={styles.openText} onClick={onOpen}>
          {t("open")}
        </Button>
      )}
      {notes.map((note) => (
        <Note key={note}>{note}</Note>
      ))}
    </li>
  );
}

interface Props<View> extends SummaryProps<View> {
  title: string;
  annotate?: GameScreens<View>["annotate"];
}

/** All that a finished game made, with hearts, a close-up, a poster and printing. It needs no seat. */
export function Gallery<View extends Game>({ title, annotate, ...summary }: Props<View>) {
  const { game } = summary;
  const exhibits = exhibitsOf(summary, annotate);
  const { t } = useTranslation("gallery");
  const seats = use(ConnectionContext)?.state.getState().view?.room.seats;
  const { opened, open, close } = useOpenExhibit(game.summary!);
  const artworks = artworksOf(exhibits);
  const printing = usePrinting(artworks, !seats ? Infinity : seats.length > CROWD ? 0 : AHEAD_IN_A_ROOM);
  const { kind, hearts } = game;
  const favourites = favouritesOf(
    exhibits.flatMap(({ pieces }) => pieces),
    hearts,
  );
  const closeup = exhibits.find(({ pieces }) => pieces.some(({ id }) => id === opened));
  const [first] = artworks;
  const loved = favourites[0]?.art;

  return (
    <Stack>
      <header className={styles.heading}>
        <div>
          <h2>{title}</h2>
          {loved ? (
            <Note>{t("loved", { label: loved.label })}</Note>
          ) : (
            <Note className={styles.tip}>{t(exhibits.length ? "tip" : "empty")}</Note>
          )}
        </div>
        {exhibits.length > 0 && (
          <Row className={styles.tools}>
            <SaveButton
              size="small"
              fileTitle={t("name", { ns: kind })}
              make={() => posterOf(exhibits, game)}
            >
              {t("poster")}
            </SaveButton>
            <Button size="small" icon={Printer} disabled={printing.busy} onClick={printing.run}>
              {t("print")}
              {printing.busy && <Dots />}
            </Button>
          </Row>
        )}
      </header>
      {exhibits.length > 0 && (
        <ol className={styles.wall} data-upright={first && first.height > first.width} aria-label={title}>
          {exhibits.map((exhibit) => (
            <Frame
              key={exhibit.pieces[0]!.id}
              exhibit={exhibit}
              hearts={hearts}
              favourites={favourites}
              onOpen={() => open(exhibit.pieces.at(-1)!.id)}
            />
          ))}
        </ol>
      )}
      {closeup && <Closeup exhibit={closeup} kind={kind} hearts={hearts} onClose={close} />}
    </Stack>
  );
}
