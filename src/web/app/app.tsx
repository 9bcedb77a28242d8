import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { findPuzzle } from "../../puzzles/index.ts";
import { isDropping, opening } from "../files/intake.ts";
import { About } from "../pages/gallery/about.tsx";
import { Gallery } from "../pages/gallery/gallery.tsx";
import { IconButton } from "../ui/controls.tsx";
import { once } from "../ui/once.ts";
import { useAsync } from "../ui/use-async.ts";
import { resume } from "./games.ts";
import { notice } from "./notices.ts";
import { isMissingPart, MissingPage } from "./release/missing.tsx";
import {
  ABOUT,
  BACKUP,
  collectionsRoute,
  fragment,
  GALLERY,
  previousRoute,
  RECORDS,
  redirect,
  visits,
} from "./routes.ts";

/** The page at an address; or for one that only leads to a game, that game's address. A bad link leads back. */
async function resolve(address: string): Promise<{ page: ComponentChildren } | string> {
  if (address === ABOUT) return { page: <About /> };
  if (address === RECORDS || address === BACKUP || address.startsWith(collectionsRoute())) {
    return (await import("../pages/data-pages.tsx")).keepingPage(address);
  }
  if (address.startsWith("#game=")) {
    return (
      (await (await opening()).openArrival({ content: address, file: "This link", isFile: false })) ?? previousRoute()
    );
  }
  if (address.startsWith("#/open?")) {
    return (
      (await (await opening()).openHandover(new URLSearchParams(address.slice(address.indexOf("?"))))) ??
      previousRoute()
    );
  }
  if (address.startsWith("#/learn/"))
    return (await import("../pages/lesson/page.tsx")).lessonPage(address.replace("/learn", ""));
  if (address.startsWith("#/daily/")) {
    const [puzzle, date] = address.split("/").slice(2);
    return (await import("../pages/daily/page.tsx")).dailyPage(puzzle, date);
  }
  const [, designed, query] = /^#\/design\/(\w+)(\?.*)?$/.exec(address) ?? [];
  const subject = findPuzzle(designed);
  if (subject) {
    const [puzzle, { designPage }] = await Promise.all([subject.load(), import("../pages/editor/page.tsx")]);
    return designPage(subject, puzzle, new URLSearchParams(query));
  }
  const [, puzzleId, saveId] = address.split("/");
  const listing = findPuzzle(puzzleId);
  if (!listing) return { page: <Gallery /> };
  const [puzzle, { playPage }] = await Promise.all([listing.load(), import("../pages/play/page.tsx")]);
  return saveId ? playPage(listing, puzzle, saveId) : ((await resume(puzzle)) ?? GALLERY);
}

function NoticeBar() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={`notice ${shown.tone}`}>
          <p>{shown.text}</p>
          {shown.action && (
            <button type="button" class="button" onClick={once(shown.action.run)}>
              {shown.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function Page() {
  const address = fragment.value;
  return useAsync(`${visits.value} ${address}`, async () => {
    const resolved = await resolve(address).catch((error) => {
      if (isMissingPart(error)) return { page: <MissingPage /> };
      throw error;
    });
    if (typeof resolved !== "string") return resolved.page;
    if (fragment.value === address) redirect(resolved);
    return undefined;
  });
}

export function App() {
  return (
    <>
      <Page />
      <NoticeBar />
      {isDropping.value && <div class="drop-zone">Drop a level or a saved game</div>}
    </>
  );
}
