// The service worker. It caches one whole release, so that the app works without a network. Activating a newer release
// deletes the older one's files, so the newer one waits until no other tab of the app is open.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { TAKE_OVER } from "./messages.ts";

interface ExtendableMessageEvent extends MessageEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** The part of a service worker's global scope that is used. TypeScript's own types for it clash with the DOM types. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "activate" | "message", listener: (event: ExtendableMessageEvent) => void): void;
};

async function takeOverIfAlone(answer: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const { scope } = self.registration;
  // Pages that are not the app's may lie under the same path, especially when the app is at a site's root.
  const isOfApp = ({ url }: { url: string }) => [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);
  const isAlone = tabs.filter(isOfApp).length <= 1;
  answer.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// Take control of the page of the first visit too, so that it can load its solvers from the cache.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOverIfAlone(event.ports[0]));
});
