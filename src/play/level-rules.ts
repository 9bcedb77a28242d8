// Keeps track of which of a puzzle's level rules the player has met. That is stored among the puzzle's settings. A rule
// has been met once its step of the tutorial has been opened, or a level with it has been won.
import type { Lesson, LevelRule } from "../core/contract/lesson.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Values } from "../core/contract/settings.ts";

const settingKeyOf = ({ id }: LevelRule): string => `hasMet.${id}`;

/** Returns the rules that a level has besides the puzzle's usual ones. */
export const rulesOfLevel = ({ levelRules = [] }: Puzzle, level: unknown): LevelRule[] =>
  levelRules.filter((rule) => rule.appliesTo(level));

/** Returns those of a level's rules that the player has not met. */
export const newRulesOfLevel = (puzzle: Puzzle, level: unknown, settings: Values): LevelRule[] =>
  rulesOfLevel(puzzle, level).filter((rule) => settings[settingKeyOf(rule)] !== true);

/** Returns the settings which record that these rules have been met. */
export const settingsAfterMeeting = (rules: readonly LevelRule[]): Values =>
  Object.fromEntries(rules.map((rule) => [settingKeyOf(rule), true]));

/** Returns the part of a tutorial that teaches only these rules. */
export const lessonOfRules = (lesson: Lesson, rules: readonly LevelRule[]): Lesson => ({
  ...lesson,
  steps: rules.flatMap(({ id }) => lesson.levelRuleSteps?.[id] ?? []),
  skipsLastPage: true,
});
