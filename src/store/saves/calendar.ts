// Converts days to and from dates and text. A day is the number of days since 1 January 1970, and has no time zone.
import type { CalendarDay } from "../../core/tasks/daily.ts";
import { failure, type Result, success } from "../../core/util/result.ts";
import { quote } from "../../core/util/text.ts";

const DAY_MS = 86_400_000;

/** Returns the day that a moment falls on in this machine's time zone. */
export const dayAt = (moment: Date): number =>
  Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS;

/** Formats a day like `2027-03-01`. */
export const isoDateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Returns a day's date and its weekday, where Monday is 0. Day 0 was a Thursday. */
export const calendarDay = (day: number): CalendarDay => ({ date: isoDateOf(day), weekday: (day + 3) % 7 });

/** Formats a day like `Mon 1 Mar 2027`. */
export const formatDay = (day: number): string =>
  new Date(day * DAY_MS).toUTCString().slice(0, 16).replace(/, 0?/, " ");

/** Formats the time of a save in the user's own language and time zone. */
export const formatSaveTime = (savedAt: number): string =>
  new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Parses a date like `2027-03-01`, and returns its day. */
export function parseDate(text: string): Result<number> {
  const day = Date.parse(text) / DAY_MS;
  // `Date.parse` accepts many other forms, and turns 30 February into a day of March.
  const isPlain = /^\d{4}-\d\d-\d\d$/.test(text) && day >= 0 && isoDateOf(day) === text;
  return isPlain ? success(day) : failure(`${quote(text)} is not a date from 1970 on, such as 2027-03-01`);
}
