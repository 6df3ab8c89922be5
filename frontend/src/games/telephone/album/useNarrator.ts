import { useEffect } from "react";

/** Some devices never list a voice, and speak all the same. */
const PATIENCE_MS = 1500;

/** Reads each new sentence aloud. A voice that is on the device comes before one that would send the text away. */
export function useNarrator(sentence: string | undefined, language: string): void {
  useEffect(() => {
    if (!sentence) return;
    const waiting = new AbortController();
    const timer = setTimeout(speak, PATIENCE_MS);
    function speak() {
      waiting.abort();
      clearTimeout(timer);
      const voices = speechSynthesis
        .getVoices()
        .filter(({ lang }) => lang.startsWith(language.split("-")[0]!));
      const reading = new SpeechSynthesisUtterance(sentence);
      reading.lang = language;
      reading.voice = voices.find((voice) => voice.localService) ?? null;
      speechSynthesis.speak(reading);
    }
    if (speechSynthesis.getVoices().length > 0) speak();
    else speechSynthesis.addEventListener?.("voiceschanged", speak, waiting);
    return () => {
      waiting.abort();
      clearTimeout(timer);
      speechSynthesis.cancel();
    };
  }, [sentence, language]);
}
