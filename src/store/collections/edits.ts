// A collection is a file, which never changes, together with its owner's edits. This file defines those edits, and has
// a pure function for each kind of change. `collection-store.ts` stores the result.
import type { Credits, GameData } from "../../core/game/record.ts";
import { range } from "../../core/util/lists.ts";
import type { StoredCollection } from "../row-types.ts";

/**
 * A collection's order and credits. Each level has a slot, a number that never changes, by which saves refer to it. The
 * file's levels have the first slots. `order` lists the slots of the levels that are in the collection.
 */
export interface Arrangement extends Credits {
  readonly id: string;
  readonly order: readonly number[];
  /** The number of slots that have been used so far. */
  readonly slots: number;
  /** The number of changes. It is 0 for a file that nobody has changed, whose arrangement is not stored. */
  readonly revision: number;
}

/** The levels that have been added, or that differ from the file's, by slot. */
export type Additions = Readonly<Record<number, GameData>>;

export interface CollectionEdits {
  readonly arrangement: Arrangement;
  readonly additions: Additions;
}

/** Returns the edits of a collection that nobody has changed. */
export const noEdits = ({ id, size }: StoredCollection): CollectionEdits => ({
  arrangement: { id, order: range(size), slots: size, revision: 0 },
  additions: {},
});

const withOrder = (edits: CollectionEdits, order: readonly number[]): CollectionEdits => ({
  ...edits,
  arrangement: { ...edits.arrangement, order },
});

/** Adds levels after the slot `after`, or at the end. Each gets a new slot. */
export function withLevelsAdded(
  { arrangement, additions }: CollectionEdits,
  games: readonly GameData[],
  after?: number,
): CollectionEdits {
  const { order, slots } = arrangement;
  const added = games.map((game, offset) => [slots + offset, game] as const);
  const position = (after === undefined ? 0 : order.indexOf(after) + 1) || order.length;
  return {
    arrangement: {
      ...arrangement,
      order: [...order.slice(0, position), ...added.map(([slot]) => slot), ...order.slice(position)],
      slots: slots + games.length,
    },
    additions: { ...additions, ...Object.fromEntries(added) },
  };
}

export function withoutLevel(edits: CollectionEdits, slot: number): CollectionEdits {
  const { [slot]: _, ...additions } = edits.additions;
  return withOrder(
    { ...edits, additions },
    edits.arrangement.order.filter((other) => other !== slot),
  );
}

export function withLevelMoved(edits: CollectionEdits, slot: number, position: number): CollectionEdits {
  const { order } = edits.arrangement;
  if (!order.includes(slot)) return edits;
  return withOrder(edits, order.filter((other) => other !== slot).toSpliced(Math.max(0, position), 0, slot));
}

/** Replaces a level by the same board with other credits or solutions. It keeps its slot, and so its progress. */
export const withLevelAmended = (edits: CollectionEdits, slot: number, game: GameData): CollectionEdits => ({
  ...edits,
  additions: { ...edits.additions, [slot]: game },
});

export const withCollectionCredits = (edits: CollectionEdits, credits: Credits): CollectionEdits => ({
  ...edits,
  arrangement: { ...edits.arrangement, ...credits },
});
