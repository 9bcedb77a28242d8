// The `--daily` option of `play` and `generate`.
import { InvalidArgumentError, Option } from "commander";
import { dayAt, isoDateOf, parseDate } from "../../store/saves/calendar.ts";

/** Creates the option. Its value is the number of a day, which is today if no date is given. */
export const dailyOption = (description: string): Option =>
  new Option("--daily [date]", description).preset(isoDateOf(dayAt(new Date()))).argParser((text) => {
    const day = parseDate(text);
    if (day.ok) return day.value;
    throw new InvalidArgumentError("It must be a date from 1970 on, such as 2027-03-01.");
  });
