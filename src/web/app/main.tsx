// The app's entry point. It installs the error handlers, loads the settings, stores the work that an earlier page left
// unsaved, and then renders the app.

// This import must load at once, because the browser's offer to install the app comes soon after the page loads.
import "./persistence.ts";
import { render } from "preact";
import { blockClickThrough } from "../../board/double-click.ts";
import { resumeWatching } from "../live/tab-storage.ts";
import { chosenName } from "../pages/records/user.ts";
import { installBoardFirstRendering } from "../ui/board-first.ts";
import { App } from "./app.tsx";
import { reportFailure } from "./failure.ts";
import { updateOldSaves } from "./old-saves.ts";
import { registerServiceWorker } from "./release/update.ts";
import { loadSettings, rememberedSetup } from "./settings.ts";
import { savedGames } from "./storage.ts";
import { recoverUnsaved } from "./unsaved-changes.ts";
import "./styles.css";

savedGames.playerName = chosenName;
installBoardFirstRendering();
blockClickThrough();
addEventListener("error", ({ error, message }) => reportFailure(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => reportFailure(reason));
// The service worker downloads the whole app, which would slow the first page if it began before `load`. The
// development server has no service worker.
if (import.meta.env.PROD) addEventListener("load", registerServiceWorker);

async function restoreSetup(): Promise<void> {
  const id = rememberedSetup();
  if (id) await (await import("./command-line-options.ts")).applySetup(id);
}

// A top-level `await` would deadlock: the chunks that load on demand import this module, and would wait for it.
Promise.all([loadSettings().then(resumeWatching), recoverUnsaved()])
  // If the old saves cannot be updated, the next page tries again.
  .then(() => updateOldSaves().catch(() => undefined))
  .then(() => restoreSetup().catch(reportFailure))
  .then(() => render(<App />, document.getElementById("app") as HTMLElement));
