// Lets the browser's Back close a panel or a sheet. On a phone such a part looks like a page of its own, so a player
// expects Back to close it, and not to leave the page under it.
import { useLayoutEffect } from "preact/hooks";
import { largeScreen } from "../app/settings.ts";

/** Pass undefined while there is nothing to close. A browser without the Navigation API goes back as usual. */
export function useCloseOnBack(close: (() => void) | undefined): void {
  useLayoutEffect(() => {
    const listen = (event: NavigateEvent) => {
      if (!close || largeScreen.value || event.navigationType !== "traverse" || !event.cancelable) return;
      event.preventDefault();
      close();
    };
    globalThis.navigation?.addEventListener("navigate", listen);
    return () => globalThis.navigation?.removeEventListener("navigate", listen);
  }, [close]);
}
