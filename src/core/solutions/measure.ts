// Measures the solutions that are stored with a level, finds the best ones, and gives them titles.
import type { Puzzle } from "../contract/puzzle.ts";
import type { ScoreFigures } from "../contract/scoring.ts";
import { formatScoreFigure } from "../game/high-scores.ts";
import type { Solution } from "../game/record.ts";

/** Moves that win a level, with their figures, such as `moves` and `pushes`. */
export interface MeasuredSolution {
  readonly moves: readonly string[];
  readonly figures: ScoreFigures;
}

/** Solutions are ranked like high scores, but never by time, because the moves do not determine it. */
export function rankingsOf({ scoring }: Puzzle): string[][] {
  const timeless = scoring.measures.map((ranking) => ranking.filter((figure) => figure !== "time"));
  return timeless.map((ranking) => (ranking.length > 0 ? ranking : ["moves"]));
}

/** Returns the figures of the moves that led to a state. */
export function figuresOfMoves({ rules, scoring }: Puzzle, state: unknown): ScoreFigures {
  const { time: _, ...counts } = scoring.figuresOf(state, 0);
  return { moves: rules.moveCount(state), ...counts };
}

/** Replays stored moves, and returns undefined unless they win. A finished reverse game gives its forward moves. */
export function measureSolution(puzzle: Puzzle, level: unknown, stored: Solution): MeasuredSolution | undefined {
  const { rules, reversePlay } = puzzle;
  const moves = stored.isReverse ? reversePlay?.findMeeting(level, [], stored.moves)?.rest : stored.moves;
  const played = moves && rules.play(rules.start(level), moves);
  if (!moves || !played?.ok || rules.status(played.value) !== "won") return undefined;
  return { moves, figures: figuresOfMoves(puzzle, played.value) };
}

/** Returns true if `one` has the lower value in the first figure of the ranking in which the two differ. */
export function ranksHigher(ranking: readonly string[], one: ScoreFigures, other: ScoreFigures): boolean {
  const deciding = ranking.find((figure) => one[figure] !== other[figure]);
  return deciding !== undefined && one[deciding] < other[deciding];
}

/** Returns the best solution by a ranking. Of equal ones it returns the first. */
export function bestBy<One extends MeasuredSolution>(ranking: readonly string[], all: readonly One[]): One | undefined {
  return all.reduce<One | undefined>(
    (best, one) => (!best || ranksHigher(ranking, one.figures, best.figures) ? one : best),
    undefined,
  );
}

/** Formats figures as in "33 moves, 8 pushes". */
export const formatFigures = (figures: ScoreFigures): string =>
  Object.entries(figures)
    .map(([figure, value]) => formatScoreFigure(figure, value))
    .join(", ");

/** Returns the figure that the puzzle's solver makes as small as it can. */
export const solverMeasureOf = ({ scoring }: Puzzle): string => scoring.solverMeasure ?? "moves";

/** Says by which measure a solution is known to be the shortest. */
export const describeProof = (measure: string): string => `proved shortest by ${measure}`;

/**
 * Returns a solution that a part of Fivefold has found, with a title such as "Solution (33 moves, 8 pushes) by
 * Fivefold's solver". `provedBy` is the measure by which it is proved to be the shortest, if there is one.
 */
export function foundSolution(
  puzzle: Puzzle,
  level: unknown,
  moves: readonly string[],
  finder: "solver" | "optimiser" | "generator",
  provedBy?: string,
): Solution {
  const measured = measureSolution(puzzle, level, { moves });
  const figures = measured ? ` (${formatFigures(measured.figures)})` : "";
  return {
    title: `Solution${figures} by Fivefold's ${finder}${provedBy ? `, ${describeProof(provedBy)}` : ""}`,
    moves,
  };
}
