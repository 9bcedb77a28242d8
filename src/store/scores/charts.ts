// The data of the progress charts on the Records page. A game is measured when it ends, and its figures are stored in its
// result, so they outlive its save. Only fair games are charted, which leaves out files, replays and games with help.
import { Budget } from "../../core/contract/budget.ts";
import { deal, type Puzzle } from "../../core/contract/puzzle.ts";
import type { ProgressChart, ScoreFigures } from "../../core/contract/scoring.ts";
import type { Game } from "../../core/game/game.ts";
import { sumBy } from "../../core/util/lists.ts";
import type { PlayerResult } from "../row-types.ts";

export type MeasureGame = (puzzle: Puzzle, game: Game) => ScoreFigures | undefined;

/**
 * A game is measured on the page's own thread, so that neither the next game nor a busy worker can cancel that. The limit
 * is a hundred times the work that real games of the largest preset took at most.
 */
const MEASURING_WORK = 100_000;

/** The trend of a chart is the mean of this many games. */
export const TREND_GAMES = 10;

/** Loads the code that measures games. If it cannot be loaded, a game is still entered, but without figures. */
export async function loadGameMeasurer(puzzles: readonly Puzzle[]): Promise<MeasureGame> {
  const loaded = await Promise.all(puzzles.map(({ skills }) => skills.progressFigures?.().catch(() => undefined)));
  return (puzzle, game) => loaded[puzzles.indexOf(puzzle)]?.(game.record(), new Budget({ work: MEASURING_WORK }));
}

/** The fair games of one size and mode. */
export interface ChartedContest {
  readonly key: string;
  readonly name: string;
  readonly results: readonly PlayerResult[];
}

/** Puts a preset's name in place of the size with which the name of a contest starts. */
function withPresetName({ menu, dealer, scoring }: Puzzle, name: string): string {
  for (const [preset, values] of Object.entries(menu.presets)) {
    const level = deal(dealer, values, "");
    const size = level.ok ? scoring.contestOf(level.value).name : undefined;
    if (size && `${name},`.startsWith(`${size},`)) return preset + name.slice(size.length);
  }
  return name;
}

/** Groups the fair results by contest, with the contest that was played last first. `results` must come earliest first. */
export function chartedContests(puzzle: Puzzle, results: readonly PlayerResult[]): ChartedContest[] {
  const fair = results.filter(({ isFair }) => isFair);
  const names = new Map(fair.toReversed().map(({ contest, name = contest }) => [contest, name]));
  return [...names].map(([key, name]) => ({
    key,
    name: withPresetName(puzzle, name),
    results: fair.filter(({ contest }) => contest === key),
  }));
}

/** Returns a game's value in a chart, or undefined if the chart leaves that game out. */
export function chartValue({ key, includesLosses }: ProgressChart, result: PlayerResult): number | undefined {
  if (!result.isWon && !includesLosses) return undefined;
  return key === "time" ? result.time : result.figures?.[key];
}

/** Returns for each value the mean of the last `TREND_GAMES` values up to it. */
export function trendOf(values: readonly number[]): number[] {
  return values.map((_, index) => {
    const recent = values.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1);
    return sumBy(recent, (value) => value) / recent.length;
  });
}
