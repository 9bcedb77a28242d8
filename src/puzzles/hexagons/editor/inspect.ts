import type { DraftReport } from "../../../core/editor/contract.ts";
import { ALREADY_SOLVED, SOLVABLE, swapped, unsolvable } from "../../../core/editor/numbered.ts";
import { figure, listing } from "../../../core/words.ts";
import { isSolved, startOf } from "../moves.ts";
import { obstacle } from "../solvability.ts";
import { CULPRIT } from "./board.ts";
import { type HexagonsDraft, levelOf, missingTiles, withTiles } from "./draft.ts";

const MOST_NAMED = 5;
/** Exchanges are tried among this many of the last tiles: any two will do, unless the board is small or has tips. */
const TILES_TRIED = 5;

const stateOf = (draft: HexagonsDraft) => startOf(levelOf(draft));

/** Two cells whose exchange makes the position solvable, and leaves it unsolved if that can be. */
function mendingSwap(draft: HexagonsDraft): number[] | undefined {
  const { tiles } = draft;
  const cells = [...tiles.keys()]
    .filter((cell) => tiles[cell] > 0)
    .slice(-TILES_TRIED)
    .reverse();
  const pairs = cells.flatMap((one, index) => cells.slice(index + 1).map((other) => [other, one]));
  const after = ([one, other]: number[]) => stateOf(withTiles(draft, swapped(tiles, one, other)));
  return pairs.find((pair) => !isSolved(after(pair)) && obstacle(after(pair)) === undefined);
}

export function inspect(draft: HexagonsDraft): DraftReport<HexagonsDraft> {
  const missing = missingTiles(draft);
  if (missing.length > 0) {
    const named =
      missing.length > MOST_NAMED
        ? `${figure(missing.length)} tiles, from ${missing[0]} on`
        : listing(missing.map(String));
    return { standing: "unfinished", summary: `Still to place: ${named}.`, figures: [], overlay: [] };
  }
  const state = stateOf(draft);
  if (isSolved(state)) return ALREADY_SOLVED;
  const fault = obstacle(state);
  if (!fault) return SOLVABLE;
  const { tiles } = draft;
  const [first, second] = state.spaces;
  const areApart = second !== undefined && !state.layout.around[first].includes(second);
  const swap = areApart ? undefined : mendingSwap(draft);
  const marked = areApart ? state.spaces : (swap ?? []);
  return {
    ...unsolvable(
      fault,
      marked.map((cell) => ({ kind: CULPRIT, x: cell, y: 0 })),
    ),
    remedy: swap && {
      label: `Swap ${tiles[swap[0]]} and ${tiles[swap[1]]}`,
      draft: withTiles(draft, swapped(tiles, swap[0], swap[1])),
    },
  };
}
