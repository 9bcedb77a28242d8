// The gallery's Update button, which switches to a newer release of the app.
import { RefreshCw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../../ui/controls.tsx";
import { notify } from "../notices.ts";
import { isSafeToReload } from "./reload.ts";
import { activateRelease, checkForUpdate, waitingRelease } from "./update.ts";

async function installUpdate(release: ServiceWorker): Promise<void> {
  if ((await isSafeToReload()) && !(await activateRelease(release)))
    notify("Fivefold is open in another tab or window. Close that first, so that no game is interrupted.");
}

/**
 * The button shows only while a newer release is waiting. It reloads the page, so use it only on a page with no game.
 */
export function UpdateButton() {
  useEffect(() => {
    checkForUpdate();
    document.addEventListener("visibilitychange", checkForUpdate);
    return () => document.removeEventListener("visibilitychange", checkForUpdate);
  }, []);
  const release = waitingRelease.value;
  return release ? (
    <IconButton showsLabel icon={RefreshCw} label="Update" onClick={() => installUpdate(release)} />
  ) : null;
}
