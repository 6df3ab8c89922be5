/** The language of the room on show, which need not be the reader's. It picks the shapes of Han characters, and a voice. */
import { useEffect } from "react";
import { create } from "zustand";

/** For the `lang` of a game's words and of what players write. */
export const useRoomLanguage = create<string | undefined>(() => undefined);

export function useShownLanguage(language: string | undefined): void {
  useEffect(() => useRoomLanguage.setState(language, true), [language]);
}
