// Registers the service worker (sw.ts), watches for a newer release, and activates that release when the player asks.
import { signal } from "@preact/signals";
import { TAKE_OVER } from "./messages.ts";

/** A newer release that is fully downloaded, and is waiting for the tabs of the current release to close. */
export const waitingRelease = signal<ServiceWorker | undefined>(undefined);

let registration: ServiceWorkerRegistration | undefined;

/** Browsers allow no service worker on plain HTTP from another machine. The app then works only with its server. */
export async function registerServiceWorker(): Promise<void> {
  registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  const refresh = () => {
    // The first release to be installed also waits for a moment, but it is not an update.
    waitingRelease.value = (registration?.active && registration.waiting) || undefined;
    for (const worker of [registration?.installing, registration?.waiting])
      worker?.addEventListener("statechange", refresh);
  };
  registration?.addEventListener("updatefound", refresh);
  refresh();
}

/** Asks for a newer release. A browser checks only when a page loads, which an installed app may not do for weeks. */
export function checkForUpdate(): void {
  if (!document.hidden) registration?.update().catch(() => undefined);
}

/** Activates the waiting release and reloads the page. Returns false if another tab still needs the current release. */
export async function activateRelease(release: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  release.postMessage(TAKE_OVER, [port2]);
  const { data: isTakingOver } = await new Promise<MessageEvent<boolean>>((resolve) => {
    port1.onmessage = resolve;
  });
  if (!isTakingOver) return false;
  while (release.state === "installed")
    await new Promise((resolve) => release.addEventListener("statechange", resolve, { once: true }));
  location.reload();
  return true;
}
