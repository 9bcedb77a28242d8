// The table of routes, which says which page each address shows. Every page except the gallery and About is imported
// on demand, and so is every puzzle. This keeps the gallery's download small.
import type { ComponentChildren } from "preact";
import { findPuzzle, type Listing } from "../../puzzles/index.ts";
import { importFileOpener } from "../files/file-input.ts";
import { About } from "../pages/gallery/about.tsx";
import { Gallery } from "../pages/gallery/gallery.tsx";
import { resumeGame } from "./game-routes.ts";
import { GALLERY, NEXT_GAME, previousRoute } from "./routes.ts";

/** The page to show, or another address to redirect to. */
type RouteResult = { page: ComponentChildren } | string;

interface Route {
  readonly pattern: RegExp;
  /** Takes the pattern's match: the whole address, and then its groups. Without a result, the gallery is shown. */
  resolve(match: RegExpExecArray): RouteResult | undefined | Promise<RouteResult | undefined>;
}

async function resolveLink(link: string): Promise<string> {
  const route = await (await importFileOpener()).openContent({ content: link, file: "This link", isFile: false });
  return route ?? previousRoute();
}

async function resolveHandover(query: string): Promise<string> {
  const route = await (await importFileOpener()).openHandover(new URLSearchParams(query));
  return route ?? previousRoute();
}

async function resolveEditor(listing: Listing | undefined, query?: string): Promise<RouteResult | undefined> {
  if (!listing) return undefined;
  const [puzzle, { editorPage }] = await Promise.all([listing.load(), import("../pages/editor/page.tsx")]);
  return editorPage(listing, puzzle, new URLSearchParams(query));
}

/** Without the id of a save, this redirects to the puzzle's latest game, or to a new one. */
async function resolveGame(listing: Listing | undefined, saveId?: string): Promise<RouteResult | undefined> {
  if (!listing) return undefined;
  const [puzzle, { playPage, nextGamePage }] = await Promise.all([listing.load(), import("../pages/play/page.tsx")]);
  if (saveId === NEXT_GAME) return nextGamePage(listing, puzzle);
  return saveId ? playPage(listing, puzzle, saveId) : ((await resumeGame(puzzle)) ?? GALLERY);
}

/** The first route that matches is used. The functions in routes.ts build these addresses. */
const ROUTES: readonly Route[] = [
  { pattern: /^#\/about$/, resolve: () => ({ page: <About /> }) },
  {
    pattern: /^#\/(?:records|backup|collections.*)$/,
    resolve: async ([address]) => (await import("../pages/data-pages.tsx")).dataPage(address),
  },
  {
    pattern: /^#\/replay(\?.*)/,
    resolve: async ([, query]) => (await import("../pages/records/replay.tsx")).replayPage(new URLSearchParams(query)),
  },
  {
    pattern: /^#\/watch\/(\w+)(\?.*)/,
    resolve: async ([, id, query]) =>
      (await import("../pages/watch/open.tsx")).watchPage(id, new URLSearchParams(query)),
  },
  { pattern: /^#game=.*/, resolve: ([link]) => resolveLink(link) },
  { pattern: /^#\/open(\?.*)/, resolve: ([, query]) => resolveHandover(query) },
  {
    pattern: /^#\/learn(?::([\w,]+))?(\/.*)/,
    resolve: async ([, rules, nextPath]) =>
      (await import("../pages/lesson/page.tsx")).lessonPage(`#${nextPath}`, rules?.split(",")),
  },
  {
    pattern: /^#\/techniques\/([^?]*)(\?.*)?/,
    resolve: async ([, path, query]) => (await import("../pages/learn/page.tsx")).learnPage(path, query),
  },
  {
    pattern: /^#\/daily\/([^/]*)(?:\/([^/]*))?/,
    resolve: async ([, puzzle, date]) => (await import("../pages/daily/page.tsx")).dailyPage(puzzle, date),
  },
  { pattern: /^#\/design\/(\w+)(\?.*)?$/, resolve: ([, puzzle, query]) => resolveEditor(findPuzzle(puzzle), query) },
  { pattern: /^#\/([^/]+)(?:\/([^/]*))?/, resolve: ([, puzzle, saveId]) => resolveGame(findPuzzle(puzzle), saveId) },
];

/** Finds what an address leads to. An unknown address shows the gallery, and a bad link leads to the previous page. */
export async function resolveAddress(address: string): Promise<RouteResult> {
  for (const { pattern, resolve } of ROUTES) {
    const match = pattern.exec(address);
    if (match) return (await resolve(match)) ?? { page: <Gallery /> };
  }
  return { page: <Gallery /> };
}
