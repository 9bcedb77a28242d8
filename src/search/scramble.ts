// Makes easy and medium levels by a short self-avoiding random walk away from the solved position.
import type { Grade } from "../core/contract/menu.ts";
import { clamp } from "../core/util/geometry.ts";
import { range, sumBy } from "../core/util/lists.ts";
import type { Random } from "../core/util/random.ts";
import { type MovePath, type SearchSpace, stateAfter, undoPath } from "./space.ts";
import { ABSENT, StateTable } from "./state-table.ts";

/** For each grade: the walk's length as a fraction of a random position's distance, its minimum and its maximum. */
const DEPTHS = { easy: [0.2, 1, 12], medium: [0.4, 2, 60] } as const;

function walkLength(grade: keyof typeof DEPTHS, typicalMoves: number): number {
  const [share, fewest, most] = DEPTHS[grade];
  return clamp(Math.round(share * typicalMoves), fewest, most);
}

/** Returns the grade of a position that has a solution of this many moves, on the generators' scale. */
export const gradeOfDistance = (moves: number, typicalMoves: number): Grade =>
  (["easy", "medium"] as const).find((grade) => moves <= walkLength(grade, typicalMoves)) ?? "hard";

/** Returns the natural logarithm of the factorial of a number. */
export const logFactorial = (things: number): number => sumBy(range(things), (thing) => Math.log(thing + 1));

/**
 * Walks away from the goal, and returns the walk's moves and the solution that undoes them. The walk never enters a
 * state that it could have entered at an earlier step, so it ends unsolved. `typicalMoves` is roughly the number of
 * moves that a random position needs.
 */
export function scrambleByWalk(
  space: SearchSpace,
  goal: Int32Array,
  grade: keyof typeof DEPTHS,
  typicalMoves: number,
  textOf: (move: number) => string,
  random: Random,
) {
  const [visited, key] = [new StateTable(), new Int32Array(2)];
  const isNew = (state: Int32Array) => {
    space.key(state, 0, key);
    return visited.setIfAbsent(key[0], key[1], 0) === ABSENT;
  };
  /** Searches depth first for a walk of this length. If there is none, it returns the longest that it found. */
  function walk(state: Int32Array, length: number): MovePath {
    let longest: MovePath = [];
    const open = length === 0 ? [] : range(space.moveCount).filter((move) => isNew(stateAfter(space, state, [move])));
    for (const move of random.shuffled(open)) {
      const rest = walk(stateAfter(space, state, [move]), length - 1);
      if (rest.length >= longest.length) longest = [move, ...rest];
      if (longest.length === length) break;
    }
    return longest;
  }
  isNew(goal);
  const path = walk(goal, walkLength(grade, typicalMoves));
  const figures = [{ key: "scramble", label: "Moves of scramble", value: path.length }];
  return { moves: path.map(textOf), grade, solution: undoPath(space, path).map(textOf), figures };
}
