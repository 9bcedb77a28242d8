// The ways from a game to the tutorial and to the day's level, for a key and for the command line alike.

import { refuse, unwrap } from "../core/problem.ts";
import { Tutor } from "../core/tutor.ts";
import { calendarDay, dayAt } from "../store/calendar.ts";
import { openDaily } from "../store/daily.ts";
import type { House } from "./house.ts";
import { LessonDialog } from "./lesson.ts";
import type { Screen } from "./screen.ts";

export async function teach(screen: Screen, house: House): Promise<void> {
  const { puzzle } = house;
  const lesson = await puzzle.lesson();
  if (screen.table?.clock.isRunning) screen.table.togglePause();
  screen.show(new LessonDialog(new Tutor(puzzle, lesson), screen, house));
}

/** The id of the day's game. */
export function dailyGame({ library, puzzle, staff }: House, day = dayAt(new Date())): Promise<string> {
  const make = async () =>
    unwrap((await staff.foreground.ask("daily", puzzle.id, calendarDay(day))) ?? refuse("it was cancelled"));
  return openDaily(library, puzzle, day, make);
}
