// Handles code that fails to load on demand. This happens when no service worker has cached the release, and either the
// network is down or the server has a newer release with other file names. The player is offered a reload.
import { NO_WORKER } from "../../../jobs/browser/no-worker.ts";
import { SiteHeader } from "../../ui/site-header.tsx";
import { notify } from "../notices.ts";
import { isSafeToReload } from "./reload.ts";

/**
 * These errors can be recognised only by their text. The texts are from Chromium and Firefox, Safari, Vite, and the
 * app's own worker loader.
 */
const LOAD_ERROR_TEXTS = [
  "dynamically imported module",
  "Importing a module script failed",
  "Unable to preload CSS",
  NO_WORKER,
];

const EXPLANATION =
  "A part of Fivefold could not be loaded: a new release has replaced this one, or the network is down. Reload to carry on where you are.";

export const isLoadError = (error: unknown): boolean =>
  error instanceof Error && LOAD_ERROR_TEXTS.some((words) => error.message.includes(words));

async function reload(): Promise<void> {
  if (!(await isSafeToReload())) return;
  // If the server is down, a reload would replace a playable game with the browser's error page.
  const answer = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (answer?.ok) location.reload();
  else notify("The server does not answer. Your games are saved.", "alarm", { label: "Try again", run: reload });
}

export const reportLoadError = (): void => notify(EXPLANATION, "alarm", { label: "Reload", run: reload });

export function LoadErrorPage() {
  return (
    <div class="home narrow">
      <SiteHeader title="Fivefold" />
      <main>
        <p>{EXPLANATION}</p>
        <button type="button" class="button primary" onClick={reload}>
          Reload
        </button>
      </main>
    </div>
  );
}
