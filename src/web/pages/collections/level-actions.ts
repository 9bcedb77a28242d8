// The actions on one level of a collection: play, move, duplicate and delete. The last two return the slot to select
// next.
import { withLevelMoved, withLevelsAdded, withoutLevel } from "../../../store/collections/edits.ts";
import { openLevel } from "../../app/game-routes.ts";
import { notice, notify } from "../../app/notices.ts";
import { navigate } from "../../app/routes.ts";
import type { CollectionModel } from "./model.ts";

const numberOf = ({ collection }: CollectionModel, slot: number): number => collection.value.order.indexOf(slot) + 1;

export async function playLevel({ puzzle, afterPendingChanges }: CollectionModel, slot: number): Promise<void> {
  const route = await openLevel(puzzle, await afterPendingChanges(), slot);
  if (route) navigate(route);
}

export const moveLevel = (model: CollectionModel, slot: number, position: number) =>
  model.change(`move level ${numberOf(model, slot)} to ${position + 1}`, (edits) =>
    withLevelMoved(edits, slot, position),
  );

/** Moves a level by one place. Its position is read when the change runs, so that quick presses add up. */
export const nudgeLevel = (model: CollectionModel, slot: number, by: -1 | 1) =>
  model.change(`move a level ${by < 0 ? "earlier" : "later"}`, (edits) =>
    withLevelMoved(edits, slot, edits.arrangement.order.indexOf(slot) + by),
  );

export async function duplicateLevel(model: CollectionModel, slot: number): Promise<number> {
  const entry = model.collection.value.entries[slot];
  if (!entry.ok) return slot;
  const edits = await model.change(`duplicate level ${numberOf(model, slot)}`, (before) => {
    const game = before.additions[slot] ?? entry.value;
    return withLevelsAdded(before, [{ ...game, title: game.title && `${game.title} (copy)` }], slot);
  });
  return edits ? edits.arrangement.slots - 1 : slot;
}

/** Offers Undo in a notice, because the toolbar may be out of sight. The notice goes away at the next change. */
function offerUndo(model: CollectionModel, text: string): void {
  notify(text, "plain", { label: "Undo", run: model.undo });
  const [shown, past] = [notice.value, model.past.value];
  const stop = model.past.subscribe((now) => {
    if (now === past) return;
    if (notice.peek() === shown) notice.value = undefined;
    stop();
  });
}

export async function deleteLevel(model: CollectionModel, slot: number): Promise<number | undefined> {
  const number = numberOf(model, slot);
  const edits = await model.change(`delete level ${number}`, (before) => withoutLevel(before, slot));
  if (edits) offerUndo(model, `Level ${number} is deleted`);
  return edits ? (edits.arrangement.order[number - 1] ?? edits.arrangement.order.at(-1)) : slot;
}
