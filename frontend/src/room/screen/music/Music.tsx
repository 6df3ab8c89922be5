import { Music as Notes, Slash } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

import type { Game } from "../../../net/protocol";
import { usePreferences } from "../../../ui/device/preferences";
import { onEveryTap, wakeAudio } from "../../../ui/device/sound";
import { useRoom } from "../../context";
import { useHurry } from "../../frame/hurry";
import { games } from "../../game/registry";
import { playMusic } from "./band";
import styles from "./Music.module.css";
import type { Mood } from "./score";

function useMood(game: Game | null): Mood {
  const hurry = useHurry(game);
  if (!game || game.paused) return "lobby";
  if (game.phase === "finished") return "results";
  return hurry === null ? "play" : "hurry";
}

/** The audio context while it runs. Some browsers let it start unasked, and the others at the first tap or key. */
function useRunningAudio(wanted: boolean): AudioContext | null {
  const [running, setRunning] = useState<AudioContext | null>(null);
  useEffect(() => {
    if (!wanted) return;
    const listening = new AbortController();
    const audio = wakeAudio();
    const look = () => setRunning(audio.state === "running" ? audio : null);
    look();
    audio.addEventListener("statechange", look, listening);
    onEveryTap(wakeAudio, listening);
    return () => listening.abort();
  }, [wanted]);
  return wanted ? running : null;
}

/** The big screen's music, and its switch, which keeps to one corner whatever is on. */
export function Music() {
  const { t } = useTranslation("room");
  const { game } = useRoom();
  const on = usePreferences((preferences) => preferences.music);
  const audio = useRunningAudio(on);
  const mood = useMood(game);
  const seed = games.findIndex(({ kind }) => kind === game?.kind) + 1;
  useEffect(() => (audio ? playMusic(audio, mood, seed) : undefined), [audio, mood, seed]);

  const label = t(on ? "screen.musicOff" : "screen.musicOn");
  return (
    <footer className={styles.music} data-music={audio ? mood : "none"}>
      <button
        type="button"
        aria-label={label}
        title={label}
        onClick={() => usePreferences.setState({ music: !on })}
      >
        <Notes aria-hidden />
        {!on && <Slash className={styles.slash} aria-hidden />}
      </button>
      {on && !audio && <span>{t("screen.musicAsleep")}</span>}
    </footer>
  );
}
