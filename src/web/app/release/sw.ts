// Keeps one whole release for use without a network. A newer one waits, as taking over deletes the older one's files.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { TAKE_OVER } from "./messages.ts";

interface ExtendableMessageEvent extends MessageEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** As much of a service worker's scope as is used. TypeScript's own types of it clash with those of a page. */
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
  // Other pages may lie under the same path, most of all when that is a site's root.
  const isOfApp = ({ url }: { url: string }) => [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);
  const isAlone = tabs.filter(isOfApp).length <= 1;
  answer.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// The first visit's page too must get its solvers from here.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOverIfAlone(event.ports[0]));
});
