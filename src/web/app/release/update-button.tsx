import { RefreshCw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../../ui/controls.tsx";
import { notify } from "../notices.ts";
import { isSafeToReload } from "./reload.ts";
import { lookForUpdate, update, waiting } from "./update.ts";

async function accept(release: ServiceWorker): Promise<void> {
  if ((await isSafeToReload()) && !(await update(release)))
    notify("Fivefold is open in another tab or window. Close that first, so that no game is interrupted.");
}

/** For a page with no game on it. It shows only while a newer release waits. */
export function UpdateButton() {
  useEffect(() => {
    lookForUpdate();
    document.addEventListener("visibilitychange", lookForUpdate);
    return () => document.removeEventListener("visibilitychange", lookForUpdate);
  }, []);
  const release = waiting.value;
  return release ? <IconButton worded icon={RefreshCw} label="Update" onClick={() => accept(release)} /> : null;
}
