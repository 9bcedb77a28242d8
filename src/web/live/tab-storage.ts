// Keeps the live board's state across a reload of this tab. It uses session storage, so that no other tab takes the bot
// over.
import { effect } from "@preact/signals";
import { APP_SCOPE, acceptsProgramsSetting, overrideSettings, settingsOf } from "../app/settings.ts";

/** A value that lasts as long as the tab. If the browser allows no storage or has no room, the value is not kept. */
export function tabValue<Value>(key: string) {
  return {
    get(): Value | undefined {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value: Value | undefined): void {
      try {
        sessionStorage.removeItem(key);
        if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The next page then starts as a new tab does.
      }
    },
  };
}

const isWatching = tabValue<boolean>("fivefold:watch");

/** Accepts moves from programs in this tab alone, for `exercise --watch`, until the player turns that off. */
export function startWatching(): void {
  overrideSettings(APP_SCOPE, { [acceptsProgramsSetting.key]: true });
  isWatching.set(true);
  effect(() => {
    if (!acceptsProgramsSetting.of(settingsOf(APP_SCOPE))) isWatching.set(undefined);
  });
}

/** Goes on watching after a reload. Call it once the stored settings are loaded. */
export function resumeWatching(): void {
  if (isWatching.get()) startWatching();
}
