import "@fontsource-variable/fredoka";
import "@fontsource-variable/nunito";
import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import "../ui/styles/scripts.css";
import "./tooOld.css";

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { installGames } from "../games/install";
import { forgetWithOtherTabs } from "../memory/forget";
import { i18nReady } from "../ui/language/i18n";
import { followTheme } from "../ui/device/preferences";
import { renewPageWhenCodeIsGone } from "../ui/device/renewPage";
import { wakeSoundOnTaps } from "../ui/device/sound";
import { guardTaps } from "../ui/device/tapGuard";
import { allowForTranslators } from "../ui/translator/translator";
import { App } from "./App";
import { takePasswordFromLinks } from "./start/password";

installGames();
takePasswordFromLinks();
followTheme();
forgetWithOtherTabs();
guardTaps();
allowForTranslators(document.body);
wakeSoundOnTaps();
renewPageWhenCodeIsGone();
void i18nReady.then(() =>
  createRoot(document.getElementById("root")!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
