import { InvalidArgumentError, Option } from "commander";
import { dateOf, dayAt, readDate } from "../../store/saves/calendar.ts";

/** Its value is a day's number. */
export const dailyOption = (description: string): Option =>
  new Option("--daily [date]", description).preset(dateOf(dayAt(new Date()))).argParser((text) => {
    const day = readDate(text);
    if (day.ok) return day.value;
    throw new InvalidArgumentError("It must be a date from 1970 on, such as 2027-03-01.");
  });
