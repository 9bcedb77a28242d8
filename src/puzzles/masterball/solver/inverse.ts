// Lets the search work on the inverse of a position. In orient mode all pieces differ, so a state is a permutation, and
// the moves that solve its inverse are the moves that produce it. A state and its inverse are equally far from the
// goal, but a beam's luck with one says nothing about the other, so the inverse gives it a second chance.
import { range } from "../../../core/util/lists.ts";
import { type MovePath, stateAfter } from "../../../search/space.ts";
import type { MasterballSpace } from "./space.ts";

export const inverseOf = (state: Int32Array): Int32Array => state.map((_, spot) => state.indexOf(spot));

/**
 * Converts a solution of the inverse into a solution of the state. The inverse's solution may produce the state as seen
 * from another side, so it cannot simply be reversed. Instead, each step back is matched by symmetry key.
 */
export function pathFromInverse(space: MasterballSpace, start: Int32Array, inversePath: MovePath): MovePath {
  const key = new Int32Array(2);
  const symmetryKeyAfter = (state: Int32Array, path: MovePath) => {
    space.symmetryKey(stateAfter(space, state, path), 0, key);
    return key.join();
  };
  const [state, image] = [start.slice(), stateAfter(space, space.goal, inversePath)];
  return inversePath.toReversed().map((made) => {
    space.applyMove(image, 0, space.inverse(made));
    const wanted = symmetryKeyAfter(image, []);
    const move = range(space.moveCount).findIndex((one) => symmetryKeyAfter(state, [one]) === wanted);
    space.applyMove(state, 0, move);
    return move;
  });
}
