// Saves an editor's level over the level of a collection that it was opened from. Only what the designer has changed
// in the editor is written, because the collection may have changed since the editor was opened.
import { type CreditKey, type Credits, creditsOf, type GameData } from "../../core/game/record.ts";
import { mergeCredits } from "./credits.ts";
import { type Edits, withAdded, withAmended, without } from "./edits.ts";

export interface SaveOverRequest {
  readonly slot: number;
  /** The level that the collection's file has in that slot, if it has one. */
  readonly inFile?: GameData;
  /** The editor's level. */
  readonly game: GameData;
  /** The credits that the editor started from. */
  readonly base: Credits;
  /** Tells whether the editor's board is that level's board, unchanged. */
  hasBoardOf(level: GameData): boolean;
  /** Tells whether that level has the board that the editor started from. */
  isOriginal(level: GameData): boolean;
}

export interface SavedOver {
  readonly edits: Edits;
  /** The level is `added` if the one to be replaced has been deleted or replaced already. */
  readonly outcome: "replaced" | "unchanged" | "added";
  /** The level's slot from now on. Another board gets a new slot, because its progress starts afresh. */
  readonly slot: number;
  /** The level's credits as they are saved. */
  readonly credits: Credits;
  readonly conflicts: readonly CreditKey[];
  /** How many solutions went with the old board. */
  readonly droppedSolutions: number;
}

export function savedOver(edits: Edits, request: SaveOverRequest): SavedOver {
  const { slot, inFile, game, base, hasBoardOf, isOriginal } = request;
  const { order, slots: newSlot } = edits.arrangement;
  const old = edits.additions[slot] ?? inFile;
  const isSameBoard = old !== undefined && hasBoardOf(old);
  if (!old || !order.includes(slot) || !isOriginal(old)) {
    const added = withAdded(edits, [isSameBoard ? { ...game, solutions: old.solutions } : game]);
    return {
      edits: added,
      outcome: "added",
      slot: newSlot,
      credits: creditsOf(game),
      conflicts: [],
      droppedSolutions: 0,
    };
  }
  const merged = mergeCredits(base, game, old);
  if (!isSameBoard) {
    const replaced = without(withAdded(edits, [{ ...game, ...creditsOf(old), ...merged.credits }], slot), slot);
    const droppedSolutions = old.solutions?.length ?? 0;
    return { ...merged, edits: replaced, outcome: "replaced", slot: newSlot, droppedSolutions };
  }
  const amended = { ...old, ...merged.credits, solutions: game.solutions ?? old.solutions };
  const kept = { ...merged, slot, droppedSolutions: 0 };
  return JSON.stringify(amended) === JSON.stringify(old)
    ? { ...kept, edits, outcome: "unchanged" }
    : { ...kept, edits: withAmended(edits, slot, amended), outcome: "replaced" };
}
