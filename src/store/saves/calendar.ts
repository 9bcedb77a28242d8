// Days of the calendar. A day is its number since 1 January 1970, and knows no time zone.
import type { CalendarDay } from "../../core/tasks/daily.ts";
import { failure, type Result, success } from "../../core/util/result.ts";
import { quote } from "../../core/util/text.ts";

const DAY_MS = 86_400_000;

/** The day that a moment falls on, where this machine is. */
export const dayAt = (moment: Date): number =>
  Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS;

/** Such as `2027-03-01`. */
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The first day was a Thursday. */
export const calendarDay = (day: number): CalendarDay => ({ date: dateOf(day), weekday: (day + 3) % 7 });

/** Such as `Mon 1 Mar 2027`. */
export const dayName = (day: number): string => new Date(day * DAY_MS).toUTCString().slice(0, 16).replace(/, 0?/, " ");

export function readDate(text: string): Result<number> {
  const day = Date.parse(text) / DAY_MS;
  // The parser takes many other forms, and turns 30 February into a day of March.
  const isPlain = /^\d{4}-\d\d-\d\d$/.test(text) && day >= 0 && dateOf(day) === text;
  return isPlain ? success(day) : failure(`${quote(text)} is not a date from 1970 on, such as 2027-03-01`);
}
