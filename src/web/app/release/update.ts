// The page's side of the service worker.
import { signal } from "@preact/signals";
import { TAKE_OVER } from "./messages.ts";

/** A newer release that is whole in this browser, and waits for the tabs of this one to close. */
export const waitingRelease = signal<ServiceWorker | undefined>(undefined);

let registration: ServiceWorkerRegistration | undefined;

/** Plain HTTP from another machine allows no service worker, and the app then works only with its server. */
export async function registerServiceWorker(): Promise<void> {
  registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  const refresh = () => {
    // The very first release waits too, for a moment.
    waitingRelease.value = (registration?.active && registration.waiting) || undefined;
    for (const worker of [registration?.installing, registration?.waiting])
      worker?.addEventListener("statechange", refresh);
  };
  registration?.addEventListener("updatefound", refresh);
  refresh();
}

/** A browser looks for itself only when a page loads, which an installed app may not do for weeks. */
export function checkForUpdate(): void {
  if (!document.hidden) registration?.update().catch(() => undefined);
}

/** Has the waiting release take over, and reloads. Answers false if it will not, as another tab needs this one. */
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
