// Shortens a solution by local search. It records the position of every state along the path. From each state it then
// tries all short sequences of moves, and takes the one that skips the most of the path.
import type { Budget } from "../core/contract/budget.ts";
import { NO_MOVE } from "./move-tree.ts";
import type { MovePath, SearchSpace } from "./space.ts";
import { StateTable } from "./state-table.ts";

/** The cost of one hash table look-up, in a budget's units. */
const TABLE_WORK = 0.04;

/**
 * Shortens a path wherever a detour of at most `radius` moves rejoins it further on. Loops are always removed, whatever
 * the radius and the budget, so the result reaches its last state only once.
 */
export function takeShortcuts(
  space: SearchSpace,
  start: Int32Array,
  path: MovePath,
  radius: number,
  budget: Budget,
): MovePath {
  const key = new Int32Array(2);
  const places = new StateTable(path.length + 1);
  const state = start.slice();
  for (let place = 0; place <= path.length; place++) {
    space.key(state, 0, key);
    places.set(key[0], key[1], place);
    if (place < path.length) space.applyMove(state, 0, path[place]);
  }

  const detour: number[] = [];
  /** The best detour so far. Its `gain` is the index in the path that it reaches, minus its own length. */
  const best = { gain: 0, moves: detour };
  function explore(undoMove: number): void {
    space.key(state, 0, key);
    const gain = places.get(key[0], key[1]) - detour.length;
    if (gain > best.gain) Object.assign(best, { gain, moves: [...detour] });
    if (!budget.spend(2 * space.work + TABLE_WORK) || detour.length === radius) return;
    for (let move = 0; move < space.moveCount; move++) {
      if (move === undoMove || !space.applyMove(state, 0, move)) continue;
      detour.push(move);
      explore(space.inverse(move));
      detour.pop();
      space.applyMove(state, 0, space.inverse(move));
    }
  }

  const shorter: number[] = [];
  state.set(start);
  for (let place = 0; place < path.length; ) {
    best.gain = place;
    explore(NO_MOVE);
    const isFound = best.gain > place;
    for (const move of isFound ? best.moves : [path[place]]) {
      space.applyMove(state, 0, move);
      shorter.push(move);
    }
    place = isFound ? best.gain + best.moves.length : place + 1;
  }
  // A detour may cross another part of the new path, so a second pass removes any loops.
  return radius > 0 ? takeShortcuts(space, start, shorter, 0, budget) : shorter;
}
