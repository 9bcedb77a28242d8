// Saves an editor's level over the level of a collection that it was opened from. Only what the designer has changed
// in the editor is written, because the collection may have changed since the editor was opened.
import { type CreditKey, type Credits, creditsOf, type GameData } from "../../core/game/record.ts";
import { mergeCredits } from "./credits.ts";
import { type CollectionEdits, withLevelAmended, withLevelsAdded, withoutLevel } from "./edits.ts";

export interface SaveOverRequest {
  readonly slot: number;
  /** The level that the collection's file has in that slot, if it has one. */
  readonly inFile?: GameData;
  /** The editor's level. */
  readonly game: GameData;
  /** The credits that the editor started from. */
  readonly base: Credits;
  /** Returns true if the editor's board equals that level's board. */
  hasBoardOf(level: GameData): boolean;
  /** Returns true if that level has the board that the editor started from. */
  isOriginal(level: GameData): boolean;
}

export interface SaveOverResult {
  readonly edits: CollectionEdits;
  /** The level is `added` if the one to be replaced has been deleted or replaced already. */
  readonly outcome: "replaced" | "unchanged" | "added";
  /** The level's slot after the change. A changed board gets a new slot, because its progress starts afresh. */
  readonly slot: number;
  /** The level's credits as they are saved. */
  readonly credits: Credits;
  readonly conflicts: readonly CreditKey[];
  /** The number of solutions that were dropped together with the old board. */
  readonly droppedSolutions: number;
}

/** Returns the collection's edits with the editor's level saved, and a report of what that did. */
export function applySaveOver(edits: CollectionEdits, request: SaveOverRequest): SaveOverResult {
  const { slot, inFile, game, base, hasBoardOf, isOriginal } = request;
  const { order, slots: newSlot } = edits.arrangement;
  const old = edits.additions[slot] ?? inFile;
  const isSameBoard = old !== undefined && hasBoardOf(old);
  if (!old || !order.includes(slot) || !isOriginal(old)) {
    const added = withLevelsAdded(edits, [isSameBoard ? { ...game, solutions: old.solutions } : game]);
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
    const replaced = withoutLevel(
      withLevelsAdded(edits, [{ ...game, ...creditsOf(old), ...merged.credits }], slot),
      slot,
    );
    const droppedSolutions = old.solutions?.length ?? 0;
    return { ...merged, edits: replaced, outcome: "replaced", slot: newSlot, droppedSolutions };
  }
  const amended = { ...old, ...merged.credits, solutions: game.solutions ?? old.solutions };
  const kept = { ...merged, slot, droppedSolutions: 0 };
  return JSON.stringify(amended) === JSON.stringify(old)
    ? { ...kept, edits, outcome: "unchanged" }
    : { ...kept, edits: withLevelAmended(edits, slot, amended), outcome: "replaced" };
}
