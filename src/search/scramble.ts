import { clamp } from "../core/geometry.ts";
import { range } from "../core/lists.ts";
import type { Random } from "../core/random.ts";
import { after, type Path, type Space, undoing } from "./space.ts";
import { ABSENT, StateTable } from "./state-table.ts";

/** Each grade's share of the moves that a random position needs, and its fewest and most moves. */
const DEPTHS = { easy: [0.2, 1, 12], medium: [0.4, 2, 60] } as const;

/** The natural logarithm of the number of orders of that many things. */
export const logOrders = (things: number): number => range(things).reduce((sum, thing) => sum + Math.log(thing + 1), 0);

/**
 * A walk away from the goal that never comes back beside where it has been, and so ends unsolved. `typical` is about
 * how far a random position is.
 */
export function scrambled(
  space: Space,
  goal: Int32Array,
  grade: keyof typeof DEPTHS,
  typical: number,
  textOf: (move: number) => string,
  random: Random,
) {
  const [share, fewest, most] = DEPTHS[grade];
  const [met, key] = [new StateTable(), new Int32Array(2)];
  const isNew = (state: Int32Array) => {
    space.key(state, 0, key);
    return met.add(key[0], key[1], 0) === ABSENT;
  };
  /** Backs out of dead ends, and settles for the longest walk if there is none so long. */
  function walk(state: Int32Array, length: number): Path {
    let longest: Path = [];
    const open = length === 0 ? [] : range(space.moves).filter((move) => isNew(after(space, state, [move])));
    for (const move of random.shuffled(open)) {
      const rest = walk(after(space, state, [move]), length - 1);
      if (rest.length >= longest.length) longest = [move, ...rest];
      if (longest.length === length) break;
    }
    return longest;
  }
  isNew(goal);
  const path = walk(goal, clamp(Math.round(share * typical), fewest, most));
  const figures = [{ key: "scramble", label: "Moves of scramble", value: path.length }];
  return { moves: path.map(textOf), grade, solution: undoing(space, path).map(textOf), figures };
}
