// Turns a won game into a player's best solutions, and adds those to levels that are shown or exported.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Format } from "../../core/files/format.ts";
import { Game } from "../../core/game/game.ts";
import { type GameData, HELP, isSnapshot, type Solution } from "../../core/game/record.ts";
import { figuresOfMoves, formatFigures, rankingsOf } from "../../core/solutions/measure.ts";
import { levelKeyOf } from "../level-key.ts";
import type { BestSolution, LevelPlace, LevelSolutions, Win } from "../row-types.ts";
import { tickAt } from "./wins.ts";

/** Returns true if the game is won, and neither the solver nor a bot played in it. */
export const isOwnWin = (game: Game): boolean =>
  game.isOver && game.status === "won" && !game.hadHelp(HELP.solver) && !game.hadHelp(HELP.bot);

/** Returns a won game as its level's solution for each of the puzzle's rankings. */
export function solutionsOf(puzzle: Puzzle, game: Game): LevelSolutions {
  const figures = figuresOfMoves(puzzle, game.state);
  const { level, moves } = game;
  const best = rankingsOf(puzzle).map((ranking) => ({ ranking, figures, moves }));
  return { puzzle: puzzle.id, levelKey: levelKeyOf(puzzle, level), level, best };
}

/** Returns what a won game adds to the store. Only a collection's level or a daily level has a `place` to tick. */
export function winOf(puzzle: Puzzle, game: Game, place?: LevelPlace): Win {
  const solutions = solutionsOf(puzzle, game);
  return { solutions, ticks: place && tickAt(place, { moves: game.moveCount, levelKey: solutions.levelKey }) };
}

/** Replays moves that are not trusted, such as a backup's. Returns them as solutions only if they win. */
export function replayWin(puzzle: Puzzle, level: unknown, moves: readonly string[]): LevelSolutions | undefined {
  const game = Game.from(puzzle, { level, moves });
  return game.ok && game.value.status === "won" ? solutionsOf(puzzle, game.value) : undefined;
}

const areSameMoves = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((move, index) => move === b[index]);

/** Gives each distinct solution a title, such as "Best solution (33 moves, 8 pushes) by sam" or "Fewest pushes (…) by sam". */
export function withTitles(best: readonly BestSolution[], player: string): Solution[] {
  const distinct = best.filter(({ moves }, index) => best.findIndex((one) => areSameMoves(one.moves, moves)) === index);
  return distinct.map(({ ranking, figures, moves }) => {
    const kind = distinct.length > 1 ? `Fewest ${ranking[0]}` : "Best solution";
    return { title: `${kind} (${formatFigures(figures)}) by ${player}`, moves };
  });
}

/** Returns the player's best solutions of a level, with titles. */
export type SolutionFinder = (level: unknown) => Solution[];

/**
 * Adds the solutions and snapshots that the game does not hold yet. Returns the same object if there are none. If `format` holds a
 * game's moves but no solutions, a solution that equals the game's moves is not added.
 */
export function withSolutions<Data extends GameData>(
  game: Data,
  solutions: readonly Solution[],
  format?: Format,
): Data {
  const own = game.solutions ?? [];
  const held = own.filter((one) => !isSnapshot(one)).map(({ moves }) => moves);
  if (format?.holds.includes("moves") && !format.holds.includes("solutions")) held.push(game.moves ?? []);
  const added = solutions.filter((one) =>
    isSnapshot(one)
      ? !own.some(({ title, moves }) => title === one.title && areSameMoves(moves, one.moves))
      : !held.some((line) => areSameMoves(line, one.moves)),
  );
  return added.length > 0 ? { ...game, solutions: [...own, ...added] } : game;
}
