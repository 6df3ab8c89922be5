import { create } from "zustand";
import { persist } from "zustand/middleware";

import { takeOverFromDarkReader } from "../styles/darkReader";

export type Theme = "device" | "light" | "dark";

interface Preferences {
  theme: Theme;
  muted: boolean;
  /** Only a big screen plays any. */
  music: boolean;
  /** The name last used, to fill in the next join form. */
  name: string;
}

/** What this browser remembers. Change it with `usePreferences.setState`. */
export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ theme: "device", muted: false, music: true, name: "" }), {
    name: "parlour.preferences",
  }),
);

export function followTheme(): void {
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  let hasDarkReader = false;
  function apply() {
    const { theme } = usePreferences.getState();
    const deviceTheme = deviceIsDark.matches || hasDarkReader ? "dark" : "light";
    document.documentElement.dataset.theme = theme === "device" ? deviceTheme : theme;
  }
  apply();
  takeOverFromDarkReader(() => {
    hasDarkReader = true;
    apply();
  });
  deviceIsDark.addEventListener("change", apply);
  usePreferences.subscribe(apply);
}
