// Checks a Hexagons draft without a search. It reports whether the draft is unfinished, solved, solvable or unsolvable,
// and suggests a swap that would make an unsolvable one solvable.
import type { DraftReport } from "../../../core/editor/contract.ts";
import {
  ALREADY_SOLVED,
  SOLVABLE,
  swapped,
  unfinishedReport,
  unsolvableReport,
} from "../../../core/editor/numbered-pieces.ts";
import { formatList, formatNumber } from "../../../core/util/text.ts";
import { isSolved, startOf } from "../moves.ts";
import { unsolvableReason } from "../solvability.ts";
import { FAULT_MARK } from "./board.ts";
import { type HexagonsDraft, levelOf, missingTiles, withTiles } from "./draft.ts";

const MAX_NAMED_TILES = 5;
/**
 * Swaps are tried only among this many of the last tiles. Swapping any two tiles fixes the parity, but a very small
 * board, or one with tips, may need a particular pair.
 */
const TILES_TRIED = 5;

const stateOf = (draft: HexagonsDraft) => startOf(levelOf(draft));

/** Finds two cells whose swap makes the position solvable without solving it. */
function fixingSwap(draft: HexagonsDraft): number[] | undefined {
  const { tiles } = draft;
  const cells = [...tiles.keys()]
    .filter((cell) => tiles[cell] > 0)
    .slice(-TILES_TRIED)
    .reverse();
  const pairs = cells.flatMap((one, index) => cells.slice(index + 1).map((other) => [other, one]));
  const stateAfter = ([one, other]: number[]) => stateOf(withTiles(draft, swapped(tiles, one, other)));
  return pairs.find((pair) => !isSolved(stateAfter(pair)) && unsolvableReason(stateAfter(pair)) === undefined);
}

export function analyseDraft(draft: HexagonsDraft): DraftReport<HexagonsDraft> {
  const missing = missingTiles(draft);
  if (missing.length > 0) {
    const named =
      missing.length > MAX_NAMED_TILES
        ? `${formatNumber(missing.length)} tiles, from ${missing[0]} on`
        : formatList(missing.map(String));
    return unfinishedReport(`Still to place: ${named}.`);
  }
  const state = stateOf(draft);
  if (isSolved(state)) return ALREADY_SOLVED;
  const fault = unsolvableReason(state);
  if (!fault) return SOLVABLE;
  const { tiles } = draft;
  const [first, second] = state.spaces;
  const areApart = second !== undefined && !state.layout.neighbours[first].includes(second);
  const swap = areApart ? undefined : fixingSwap(draft);
  const marked = areApart ? state.spaces : (swap ?? []);
  return {
    ...unsolvableReport(
      fault,
      marked.map((cell) => ({ kind: FAULT_MARK, x: cell, y: 0 })),
    ),
    remedy: swap && {
      label: `Swap ${tiles[swap[0]]} and ${tiles[swap[1]]}`,
      draft: withTiles(draft, swapped(tiles, swap[0], swap[1])),
    },
  };
}
