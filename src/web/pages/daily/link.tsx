// A link to today's level of a puzzle, for the play page's panels. It says whether the level is begun or done.
import { CalendarDays } from "lucide-preact";
import { findPuzzle } from "../../../puzzles/index.ts";
import { dayAt } from "../../../store/saves/calendar.ts";
import { dailyState } from "../../../store/saves/daily.ts";
import { dailyRoute } from "../../app/routes.ts";
import { savedGames } from "../../app/storage.ts";
import { useAsync } from "../../ui/use-async.ts";
import { DAILY_STATE_LABELS } from "./state-labels.ts";

export function DailyLink({ puzzle }: { puzzle: string }) {
  const state = useAsync(puzzle, async () => dailyState(await savedGames.activity(), puzzle, dayAt(new Date())));
  if (!findPuzzle(puzzle)?.features.includes("daily")) return null;
  return (
    <a class="button" href={dailyRoute(puzzle)}>
      <CalendarDays size={18} aria-hidden="true" /> Today's level
      {state && state !== "new" && <small>{DAILY_STATE_LABELS[state].label}</small>}
    </a>
  );
}
