// Opens the tutorial and the daily level. Both the help dialog and the command line's options lead here.
import { throwMissing } from "../../core/contract/features.ts";
import type { LevelRule } from "../../core/contract/lesson.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { lessonOfRules, settingsAfterMeeting } from "../../play/level-rules.ts";
import { Tutorial } from "../../play/tutorial.ts";
import { calendarDay, dayAt } from "../../store/saves/calendar.ts";
import { openDaily } from "../../store/saves/open-daily.ts";
import { LessonDialog } from "../dialogs/lesson.ts";
import type { TerminalServices } from "../services.ts";
import type { ScreenHost } from "./screen-host.ts";

/** With `rules`, the tutorial has only the steps for those level rules. */
export async function openTutorial(
  screen: ScreenHost,
  services: TerminalServices,
  rules?: readonly LevelRule[],
): Promise<void> {
  const { puzzle } = services;
  const whole = (await puzzle.lesson?.()) ?? throwMissing(puzzle, "lesson");
  const lesson = rules ? lessonOfRules(whole, rules) : whole;
  if (rules) services.changeSettings(settingsAfterMeeting(rules));
  if (screen.play?.clock.isRunning) screen.play.togglePause();
  screen.showDialog(new LessonDialog(new Tutorial(puzzle, lesson), screen, services));
}

/** Returns the id of the save of a day's level. The level is generated if it has no save yet. */
export function dailyGame({ savedGames, puzzle, jobs }: TerminalServices, day = dayAt(new Date())): Promise<string> {
  const make = async () =>
    unwrap(
      (await jobs.foreground.run({ task: "daily", puzzle: puzzle.id, input: calendarDay(day) })) ??
        throwInputError("it was cancelled"),
    );
  return openDaily(savedGames, puzzle, day, make);
}
