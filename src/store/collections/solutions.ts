// Changes the solutions of a collection: it merges a file into the collection, and adds a solution to a level. These are
// pure functions of the stored edits, so they also respect what another tab has changed.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Collection, GameData, Solution } from "../../core/game/record.ts";
import { type MergedLevels, mergeLevels } from "../../core/solutions/merge.ts";
import { withSolutions } from "../scores/best-solutions.ts";
import { type CollectionEdits, withLevelAmended, withLevelsAdded } from "./edits.ts";
import type { LoadedCollection } from "./loaded-collection.ts";

/** The parsed file of a collection. */
type CollectionFile = LoadedCollection["source"];

function gameAt({ additions }: CollectionEdits, source: CollectionFile, slot: number): GameData | undefined {
  const entry = source?.entries[slot];
  return additions[slot] ?? (entry?.ok ? entry.value : undefined);
}

interface CollectionMerge {
  readonly edits: CollectionEdits;
  readonly merged: MergedLevels;
  /** The number of readable levels before the merge. */
  readonly knownCount: number;
}

/** Merges a file's levels into a collection. Known levels keep their slots, and new ones go at the end. */
export function withFileMerged(
  puzzle: Puzzle,
  edits: CollectionEdits,
  source: CollectionFile,
  incoming: Collection & { readonly file: string },
  keepsAll: boolean,
): CollectionMerge {
  const slots = edits.arrangement.order.filter((slot) => gameAt(edits, source, slot));
  const known = slots.flatMap((slot) => gameAt(edits, source, slot) ?? []);
  const merged = mergeLevels(puzzle, known, incoming, keepsAll);
  const amended = slots.flatMap((slot, index) =>
    merged.games[index] === known[index] ? [] : [[slot, merged.games[index]] as const],
  );
  const added = merged.games.slice(known.length);
  const changed = { ...edits, additions: { ...edits.additions, ...Object.fromEntries(amended) } };
  const isSame = amended.length + added.length === 0;
  return { edits: isSame ? edits : withLevelsAdded(changed, added), merged, knownCount: known.length };
}

/** Adds a solution to the level in a slot, unless that level has been deleted. A slot's board never changes. */
export function withSolutionAdded(
  edits: CollectionEdits,
  source: CollectionFile,
  slot: number,
  solution: Solution,
): CollectionEdits {
  const game = edits.arrangement.order.includes(slot) ? gameAt(edits, source, slot) : undefined;
  const solved = game && withSolutions(game, [solution]);
  return solved && solved !== game ? withLevelAmended(edits, slot, solved) : edits;
}
