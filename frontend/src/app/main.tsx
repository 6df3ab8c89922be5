import "@fontsource-variable/fredoka";
import "@fontsource-variable/nunito";
import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/scripts.css";
import "./tooOld.css";

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { installGames } from "../games/install";
import { forgetWithOtherTabs } from "../memory/forget";
import { i18nReady } from "../ui/i18n";
import { followTheme } from "../ui/preferences";
import { renewPageWhenCodeIsGone } from "../ui/renewPage";
import { wakeSoundOnTaps } from "../ui/sound";
import { guardTaps } from "../ui/tapGuard";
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
