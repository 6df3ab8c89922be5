import { usePreferences } from "./preferences";

/** Each tune is a few notes, in semitones from the C above middle C. */
const TUNES = {
  tick: [12],
  pop: [7, 12],
  turn: [0, 7, 12],
  right: [4, 7, 12, 16],
  wrong: [-5, -8],
  reveal: [7, 4, 9],
  opening: [-5, 0, 4, 7, 4, 7, 12],
  fanfare: [0, 4, 7, 12, 7, 12, 16, 19],
};
const C5_HERTZ = 523.25;
const NOTE_SECONDS = 0.09;
const RING_SECONDS = 0.3;

export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;

/** The page's one audio context. It may stay asleep unless this is called during a tap. */
export function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  return audio;
}

export function onEveryTap(listener: () => void, options?: AddEventListenerOptions): void {
  for (const tap of ["click", "touchend", "keydown"]) addEventListener(tap, listener, options);
}

/** Safari starts sound only during a tap, and stops it again for a call or another app. */
export function wakeSoundOnTaps(): void {
  onEveryTap(() => usePreferences.getState().muted || wakeAudio());
}

export function playSound(sound: Sound): void {
  const context = audio;
  // A sleeping context would save its notes up, and play them all at once when it wakes.
  if (usePreferences.getState().muted || context?.state !== "running") return;
  TUNES[sound].forEach((semitones, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(context, {
      type: "triangle",
      frequency: C5_HERTZ * 2 ** (semitones / 12),
    });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  });
}
