import type { Credits, GameData } from "../../core/game/record.ts";
import { range } from "../../core/util/lists.ts";
import type { StoredCollection } from "../row-types.ts";

/**
 * Each level has a slot, which it keeps for good, and by which saves know it. The file's levels have the first slots.
 * `order` lists those that are in the collection now.
 */
export interface Arrangement extends Credits {
  readonly id: string;
  readonly order: readonly number[];
  /** How many have been given out. */
  readonly slots: number;
  /** Counts changes. It is 0 for a file that nobody has changed, whose arrangement is not stored. */
  readonly revision: number;
}

/** By slot, the levels that are not the file's, or no longer as the file has them. */
export type Additions = Readonly<Record<number, GameData>>;

export interface Edits {
  readonly arrangement: Arrangement;
  readonly additions: Additions;
}

export const unedited = ({ id, size }: StoredCollection): Edits => ({
  arrangement: { id, order: range(size), slots: size, revision: 0 },
  additions: {},
});

const withOrder = (edits: Edits, order: readonly number[]): Edits => ({
  ...edits,
  arrangement: { ...edits.arrangement, order },
});

/** The levels go in after that slot, or else at the end. */
export function withAdded({ arrangement, additions }: Edits, games: readonly GameData[], after?: number): Edits {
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

export function without(edits: Edits, slot: number): Edits {
  const { [slot]: _, ...additions } = edits.additions;
  return withOrder(
    { ...edits, additions },
    edits.arrangement.order.filter((other) => other !== slot),
  );
}

export function withMoved(edits: Edits, slot: number, position: number): Edits {
  const { order } = edits.arrangement;
  if (!order.includes(slot)) return edits;
  return withOrder(edits, order.filter((other) => other !== slot).toSpliced(Math.max(0, position), 0, slot));
}

/** For the same board under other credits: it keeps its slot, and so its progress. */
export const withAmended = (edits: Edits, slot: number, game: GameData): Edits => ({
  ...edits,
  additions: { ...edits.additions, [slot]: game },
});

export const withCredits = (edits: Edits, credits: Credits): Edits => ({
  ...edits,
  arrangement: { ...edits.arrangement, ...credits },
});
