// What can be done to one level of a collection. Those that make or take a level give the slot to select next.
import { withAdded, withMoved, without } from "../../store/collections.ts";
import { openLevel } from "../games.ts";
import { notice, notify } from "../notices.ts";
import { go } from "../route.ts";
import type { Curator } from "./curator.ts";

const numberOf = ({ shelf }: Curator, slot: number): number => shelf.value.order.indexOf(slot) + 1;

export async function playLevel({ puzzle, settled }: Curator, slot: number): Promise<void> {
  const route = await openLevel(puzzle, await settled(), slot);
  if (route) go(route);
}

export const moveLevel = (curator: Curator, slot: number, position: number) =>
  curator.change(`move level ${numberOf(curator, slot)} to ${position + 1}`, (edits) =>
    withMoved(edits, slot, position),
  );

/** From wherever it stands by then, so that quick presses add up. */
export const nudgeLevel = (curator: Curator, slot: number, by: -1 | 1) =>
  curator.change(`move a level ${by < 0 ? "earlier" : "later"}`, (edits) =>
    withMoved(edits, slot, edits.arrangement.order.indexOf(slot) + by),
  );

export async function duplicateLevel(curator: Curator, slot: number): Promise<number> {
  const entry = curator.shelf.value.entries[slot];
  if (!entry.ok) return slot;
  const edits = await curator.change(`duplicate level ${numberOf(curator, slot)}`, (before) => {
    const game = before.additions[slot] ?? entry.value;
    return withAdded(before, [{ ...game, title: game.title && `${game.title} (copy)` }], slot);
  });
  return edits ? edits.arrangement.slots - 1 : slot;
}

/** The toolbar's Undo may be far out of sight. The offer holds only while that change is the last. */
function offerUndo(curator: Curator, text: string): void {
  notify(text, "plain", { label: "Undo", run: curator.undo });
  const [shown, past] = [notice.value, curator.past.value];
  const stop = curator.past.subscribe((now) => {
    if (now === past) return;
    if (notice.peek() === shown) notice.value = undefined;
    stop();
  });
}

export async function deleteLevel(curator: Curator, slot: number): Promise<number | undefined> {
  const number = numberOf(curator, slot);
  const edits = await curator.change(`delete level ${number}`, (before) => without(before, slot));
  if (edits) offerUndo(curator, `Level ${number} is deleted`);
  return edits ? (edits.arrangement.order[number - 1] ?? edits.arrangement.order.at(-1)) : slot;
}
