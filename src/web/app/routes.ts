// Builds the app's addresses, and navigates between them. A route is a URL fragment such as `#/records`, so the app needs
// no server configuration and runs under any path. route-table.tsx says which page each route shows.
import { batch, signal } from "@preact/signals";
import { dismissPageNotice, isNoticeFresh } from "./notices.ts";

export const currentRoute = signal(location.hash);

/**
 * Counts navigations. `replaceAddress` does not update `currentRoute`, so a later navigation may leave that signal
 * unchanged. This count makes the page load again all the same.
 */
export const navigationCount = signal(0);

let previous = "";

/** Returns the route of the page that was showing before the address changed. */
export const previousRoute = (): string => previous || GALLERY;

/** Set when the app navigates as part of an action that has also raised a notice, which is meant for the next page. */
let carriesNotice = false;

addEventListener("hashchange", ({ oldURL }) => {
  if (!carriesNotice) dismissPageNotice();
  carriesNotice = false;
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

/** Returns the route of one collection or, without an id, of the list of the user's collections. */
export const collectionsRoute = (id?: string): string => `#/collections${id ? `/${encodeURIComponent(id)}` : ""}`;

export const playRoute = (puzzle: string, save?: string): string => `#/${puzzle}${save ? `/${save}` : ""}`;

/** In place of a save's id, this leads past a game that has ended, to the next level or a new game. */
export const NEXT_GAME = "next";

/** Returns the route of the replay of a saved game or of an opened file. With `move`, it waits before that move. */
export const watchRoute = (puzzle: string, query: { save?: string; file?: string; move?: string }): string =>
  `#/watch/${puzzle}?${new URLSearchParams(query)}`;

export const dailyRoute = (puzzle: string): string => `#/daily/${puzzle}`;

/** Returns the route of a tutorial that ends by going to `onward`. That route also names the puzzle. */
export const learnRoute = (onward: string): string => onward.replace("#", "#/learn");

/** Returns the route of the tutorial's steps for some level rules, which end by going to `onward`. */
export const learnRulesRoute = (onward: string, rules: readonly { readonly id: string }[]): string =>
  onward.replace("#", `#/learn:${rules.map(({ id }) => id).join(",")}`);

/** A part of a puzzle's Learn page: the list of techniques, one technique's lesson, or its practice. */
interface LearnPlace {
  readonly technique?: string;
  readonly isPractice?: boolean;
  /** The route of the game that the learner came from, and can go back to. */
  readonly game?: string;
}

export function techniquesRoute(puzzle: string, { technique, isPractice, game }: LearnPlace = {}): string {
  const path = [puzzle, technique, isPractice && "practice"].filter(Boolean).join("/");
  return `#/techniques/${path}${game ? `?${new URLSearchParams({ game })}` : ""}`;
}

/** What an editor starts from: a draft, the position of a saved game, a level of a collection, or nothing. */
type EditorSource =
  | { readonly draft: string }
  | { readonly save: string }
  | { readonly collection: string; readonly index?: number }
  | { readonly blank: true };

/**
 * Returns the route of a puzzle's editor. Without a subject, it opens the puzzle's latest draft. With a collection but
 * no index, it starts a new level for that collection.
 */
export function designRoute(puzzle: string, subject?: EditorSource): string {
  const query = Object.entries(subject ?? {}).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`]],
  );
  return `#/design/${puzzle}${subject ? `?${new URLSearchParams(query)}` : ""}`;
}

export function navigate(route: string): void {
  carriesNotice = route !== location.hash && isNoticeFresh();
  location.hash = route;
}

/** Gives the page that is showing another address, without loading it again. */
export function replaceAddress(route: string): void {
  history.replaceState(null, "", route);
}

/** Navigates to a route, and replaces the current entry of the browser's history. */
export function redirect(route: string): void {
  history.replaceState(null, "", route);
  currentRoute.value = route;
}
