// The browser offers to install the app soon after it has loaded, and this module listens for that.
import "./persistence.ts";
import { render } from "preact";
import { resumeWatching } from "../live/tab-storage.ts";
import { App } from "./app.tsx";
import { reportFailure } from "./failure.ts";
import { updateOldSaves } from "./old-saves.ts";
import { registerServiceWorker } from "./release/update.ts";
import { loadSettings, rememberedSetup } from "./settings.ts";
import { recoverUnsaved } from "./unsaved-changes.ts";
import "./styles.css";

addEventListener("error", ({ error, message }) => reportFailure(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => reportFailure(reason));
// Not sooner, as fetching the whole app would hold up the page. Served from its source, there is nothing to keep.
if (import.meta.env.PROD) addEventListener("load", registerServiceWorker);

async function restoreSetup(): Promise<void> {
  const id = rememberedSetup();
  if (id) await (await import("./command-line-options.ts")).applySetup(id);
}

// No top-level await: the chunks that load on demand import this one, and would wait for it.
Promise.all([loadSettings().then(resumeWatching), recoverUnsaved()])
  // What cannot be brought up to date now still can be by the next page.
  .then(() => updateOldSaves().catch(() => undefined))
  .then(() => restoreSetup().catch(reportFailure))
  .then(() => render(<App />, document.getElementById("app") as HTMLElement));
