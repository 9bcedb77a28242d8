// The gallery's row of daily levels, with the player's streak. It loads no puzzle.
import { CalendarDays, Flame } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../../core/util/text.ts";
import { puzzlesWith } from "../../../puzzles/index.ts";
import { dayAt, formatDay } from "../../../store/saves/calendar.ts";
import { dailyState, dailyStreak } from "../../../store/saves/daily.ts";
import type { PlayerActivity } from "../../../store/scores/progress.ts";
import { dailyRoute } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { routeViaTutorial } from "../lesson/route-via-tutorial.ts";
import { DAILY_STATE_LABELS } from "./state-labels.ts";
import "./daily.css";

/** The date is read this often. One timer that ends at midnight would be late after the device has slept. */
const DATE_CHECK_MS = 10_000;

/** Returns today's date, and follows it past midnight, because an app is often left open overnight. */
function useToday(): number {
  const [today, setToday] = useState(dayAt(new Date()));
  useEffect(() => {
    const refresh = () => setToday(dayAt(new Date()));
    document.addEventListener("visibilitychange", refresh);
    const timer = setInterval(refresh, DATE_CHECK_MS);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return today;
}

export function DailyLevels({ activity }: { activity: PlayerActivity }) {
  const today = useToday();
  const streak = dailyStreak(activity, today);
  return (
    <section class="today">
      <header>
        <CalendarDays size={26} aria-hidden="true" />
        <div>
          <h2>Daily levels</h2>
          <small>{formatDay(today)}</small>
        </div>
        {streak > 0 && (
          <b class="streak" title="Days in a row with a daily level done">
            <Flame size={16} aria-hidden="true" /> {plural(streak, "day")}
            <span class="visually-hidden"> in a row</span>
          </b>
        )}
      </header>
      <div class="days">
        {puzzlesWith("daily").map((listing) => {
          const state = dailyState(activity, listing.id, today);
          const { Icon, label: stateLabel } = DAILY_STATE_LABELS[state];
          const label = `Today's ${listing.name}, ${stateLabel}`;
          const href = routeViaTutorial(dailyRoute(listing.id), listing, activity.saves);
          return (
            <a key={listing.id} class={state} href={href} style={accentStyle(listing)} aria-label={label} title={label}>
              <Icon size={20} aria-hidden="true" />
              {listing.name}
            </a>
          );
        })}
      </div>
    </section>
  );
}
