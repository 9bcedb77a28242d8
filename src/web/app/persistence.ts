// Asks the browser for persistent storage. A browser may delete storage that is not persistent: Safari does so after
// seven days without a visit. If the browser declines, the player is warned once, and is shown what to do.
import { signal } from "@preact/signals";
import { notice, notify } from "./notices.ts";
import { BACKUP, navigate } from "./routes.ts";
import { isStorageAvailable } from "./storage.ts";

/** This flag is in local storage, not in the settings, because a backup must not carry it to another browser. */
const WARNED_KEY = "fivefold:storage-warned";
/** The number of wins that were stored without the browser's promise to keep them. */
const WINS_KEY = "fivefold:unprotected-wins";
/** A player who does not go back to the gallery gets the warning with this win. */
const WINS_UNTIL_WARNING = 3;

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
  // The current notice may offer an undo or report an error, so the warning waits until that notice has gone.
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
    navigate(BACKUP);
  };
  notify("This browser may delete your progress if you stay away for a week or more.", "lasting", {
    label: "Install or back up",
    run,
  });
}

let persistenceRequest: Promise<boolean> | undefined;

/** Asks for persistent storage, and returns whether there is stored progress that the browser may delete. */
async function isAtRisk(): Promise<boolean> {
  // Firefox shows the player a prompt for this request, so it is made only once a visit.
  persistenceRequest ??= requestPersistence();
  return !(await persistenceRequest) && isStorageAvailable.value;
}

/** Asks for persistent storage, and warns if it is declined. Call it when the player keeps a level. */
export async function protectProgress(): Promise<void> {
  if (await isAtRisk()) warnOnce();
}

/** Like `protectProgress`, for a win. A warning would spoil a player's first win, so it is left to the gallery. */
export async function protectWin(): Promise<void> {
  if (!(await isAtRisk())) return;
  try {
    const wins = Number(localStorage.getItem(WINS_KEY)) + 1;
    localStorage.setItem(WINS_KEY, String(wins));
    if (wins < WINS_UNTIL_WARNING) return;
  } catch {
    // Without local storage, the warning cannot be left for later.
  }
  warnOnce();
}

/** Gives the warning that `protectWin` has left for later, unless the storage has become persistent since. */
export async function warnOfUnprotectedWins(): Promise<void> {
  try {
    if (localStorage.getItem(WINS_KEY) && !(await navigator.storage?.persisted?.())) warnOnce();
  } catch {
    // Without local storage, the warning came with the win.
  }
}
