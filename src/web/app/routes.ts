import { batch, signal } from "@preact/signals";

// Every page is a fragment, so the app needs nothing of its host and runs under any path.
export const currentRoute = signal(location.hash);

/** Counts changes of the address, so that a page is loaded afresh even if `rename` had given it another meanwhile. */
export const navigationCount = signal(0);

let previous = "";

/** The page that was showing before the address changed. */
export const previousRoute = (): string => previous || GALLERY;

addEventListener("hashchange", ({ oldURL }) => {
  previous = new URL(oldURL).hash;
  batch(() => {
    currentRoute.value = location.hash;
    navigationCount.value++;
  });
});

export const GALLERY = "#/";
export const ABOUT = "#/about";
export const RECORDS = "#/records";
export const BACKUP = "#/backup";

/** The list of the user's collections, or one of them. */
export const collectionsRoute = (id?: string): string => `#/collections${id ? `/${encodeURIComponent(id)}` : ""}`;

export const playRoute = (puzzle: string, save?: string): string => `#/${puzzle}${save ? `/${save}` : ""}`;

export const dailyRoute = (puzzle: string): string => `#/daily/${puzzle}`;

/** The tutorial of the puzzle that a route names. It leads on to that route. */
export const learnRoute = (onward: string): string => onward.replace("#", "#/learn");

/** What an editor starts from: a draft, the position of a saved game, a level of a collection, or nothing. */
export type EditorSource =
  | { readonly draft: string }
  | { readonly save: string }
  | { readonly collection: string; readonly index?: number }
  | { readonly blank: true };

/** Without a subject, the puzzle's latest draft. A collection without an index gets a new level. */
export function designRoute(puzzle: string, subject?: EditorSource): string {
  const query = Object.entries(subject ?? {}).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`]],
  );
  return `#/design/${puzzle}${subject ? `?${new URLSearchParams(query)}` : ""}`;
}

export function go(route: string): void {
  location.hash = route;
}

/** Gives the page that is showing another address, without loading it again. */
export function rename(route: string): void {
  history.replaceState(null, "", route);
}

/** Goes on without leaving the present address in the history. */
export function redirect(route: string): void {
  history.replaceState(null, "", route);
  currentRoute.value = route;
}
