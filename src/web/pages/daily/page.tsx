// Opens a daily level. It shows a spinner while a worker generates the level, and then redirects to the game.
import { LoaderCircle } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { describeMissing } from "../../../core/contract/features.ts";
import { attemptAsync, describeProblem, success, throwInputError, unwrap } from "../../../core/util/result.ts";
import { findPuzzle, type Listing } from "../../../puzzles/index.ts";
import { calendarDay, dayAt, formatDay, parseDate } from "../../../store/saves/calendar.ts";
import { openDaily } from "../../../store/saves/open-daily.ts";
import { jobs } from "../../app/jobs.ts";
import { notify } from "../../app/notices.ts";
import { GALLERY, playRoute, redirect } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { Heading } from "../play/bars.tsx";

function reportCannotOpen(cause: string): string {
  notify(`The daily level cannot be opened: ${cause}`, "error");
  return GALLERY;
}

/** Finds or generates the day's game, and redirects to it. Returns a function that cancels this. */
function openDailyGame(listing: Listing, day: number): () => void {
  const leaving = new AbortController();
  const { signal } = leaving;
  const job = { task: "daily", puzzle: listing.id, input: calendarDay(day) } as const;
  const make = async () => unwrap((await jobs.foreground.run(job, { signal })) ?? throwInputError("it was cancelled"));
  attemptAsync(async () => openDaily(savedGames, await listing.load(), day, make)).then((id) => {
    if (!signal.aborted)
      redirect(id.ok ? playRoute(listing.id, id.value) : reportCannotOpen(describeProblem(id.problem)));
  });
  return () => leaving.abort();
}

function LoadingPage({ listing, day }: { listing: Listing; day: number }) {
  useEffect(() => openDailyGame(listing, day), [listing, day]);
  return (
    <div class="play" style={accentStyle(listing)}>
      <header class="top-bar">
        <Heading name={listing.name} subtitle={formatDay(day)} />
      </header>
      <main class="daily-loading">
        <LoaderCircle class="spinner" size={32} aria-hidden="true" />
        <p role="status">Making the day's level…</p>
      </main>
    </div>
  );
}

/**
 * Returns the page for a puzzle's level of that date, or of today. For a bad address it returns the gallery's route.
 */
export function dailyPage(puzzle: string, date?: string) {
  const listing = findPuzzle(puzzle);
  if (!listing) return GALLERY;
  if (!listing.features.includes("daily")) return reportCannotOpen(describeMissing(listing.name, "daily"));
  const day = date ? parseDate(date) : success(dayAt(new Date()));
  return day.ok ? { page: <LoadingPage listing={listing} day={day.value} /> } : reportCannotOpen(day.problem.cause);
}
