// Asks the browser to keep Fivefold's storage for good. Without that promise a browser may delete it: Safari does so
// after seven days without a visit. If the browser declines, the player is told once, and is shown what to do.
import { signal } from "@preact/signals";
import { notice, notify } from "./notices.ts";
import { BACKUP, go } from "./routes.ts";
import { isStorageAvailable } from "./storage.ts";

/** It is in local storage, not in the settings, because a backup must not carry it to another browser. */
const WARNED_KEY = "fivefold:storage-warned";

/** Chromium's offer to install the app. Other browsers install from their own menus. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = signal<InstallPrompt | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as InstallPrompt;
});

/** Returns whether the browser promises to keep the storage. A page on plain HTTP cannot even ask. */
export const requestPersistence = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

function warnOnce(): void {
  // A notice that shows may offer an undo, or tell of something that is wrong, so the warning waits until it has gone.
  const shown = notice.peek();
  if (shown) {
    const stop = notice.subscribe((now) => {
      if (now === shown) return;
      stop();
      queueMicrotask(warnOnce);
    });
    return;
  }
  try {
    if (localStorage.getItem(WARNED_KEY)) return;
    localStorage.setItem(WARNED_KEY, "yes");
  } catch {
    // Without local storage, the warning comes once a visit.
  }
  const run = () => {
    notice.value = undefined;
    go(BACKUP);
  };
  notify("This browser may delete your progress if you stay away, in Safari after a week.", "lasting", {
    label: "Install or back up",
    run,
  });
}

let persistenceRequest: Promise<boolean> | undefined;

/** To be called when the player has gained something worth keeping, such as a win or a level of their own. */
export async function protectProgress(): Promise<void> {
  // Firefox puts the question to the player, so it is asked only once a visit.
  persistenceRequest ??= requestPersistence();
  if (!(await persistenceRequest) && isStorageAvailable.value) warnOnce();
}
