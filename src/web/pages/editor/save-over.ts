// Saves the draft over its level in a collection, and shows a notice with the result and an Undo button.
import { isSameLevel } from "../../../core/contract/rules.ts";
import type { Credits, GameData } from "../../../core/game/record.ts";
import { attempt, unwrap } from "../../../core/util/result.ts";
import { capitalise, formatList, plural } from "../../../core/util/text.ts";
import { CREDIT_KEYS } from "../../../store/collections/credits.ts";
import { notify } from "../../app/notices.ts";
import { protectProgress } from "../../app/persistence.ts";
import { reportSaveFailure, savedGames } from "../../app/storage.ts";
import { addLevel, describePlacement, type LevelReplacement, replaceLevel } from "../collections/own-collections.ts";
import type { EditorModel } from "./model.ts";

const reportFailure = (error: unknown) => reportSaveFailure("The level", error);

/** An editor may write a board differently from its file, so the stored level also goes through the editor. */
function hasSameBoard({ puzzle, controller }: EditorModel, game: GameData, { level }: GameData): boolean {
  const { editor } = controller.session;
  const { rules } = puzzle;
  const rewritten = attempt(() => unwrap(rules.check(editor.levelOf(editor.draftOf({ level })))));
  return isSameLevel(rules, level, game.level) || (rewritten.ok && isSameLevel(rules, rewritten.value, game.level));
}

/** Returns the draft's level. If the collection's level has the same board, its solutions are added. */
export async function withStoredSolutions(model: EditorModel, game: GameData): Promise<GameData> {
  const { collection = "", index } = model.controller.details.place ?? {};
  const entry =
    index === undefined ? undefined : (await savedGames.catalogue.load(model.puzzle, collection))?.entries[index];
  return entry?.ok && hasSameBoard(model, game, entry.value) ? { ...game, solutions: entry.value.solutions } : game;
}

/** Changes the editor's credits from one version to another, except for fields that were typed in meanwhile. */
function updateCredits({ controller }: EditorModel, from: Credits, to: Credits): void {
  for (const key of CREDIT_KEYS)
    if (controller.details[key] === from[key]) controller.updateDetails({ [key]: to[key] });
}

function messageFor({ outcome, placement, conflicts, droppedSolutions }: LevelReplacement): string {
  const level = describePlacement(placement);
  if (outcome === "added")
    return `That level has been replaced or deleted since this draft was opened, so this one is added as ${level}`;
  if (outcome === "unchanged") return `${capitalise(level)} has all of your changes already`;
  const loss = droppedSolutions ? `, without the old board's ${plural(droppedSolutions, "solution")}` : "";
  const conflictNote = `. The ${formatList(conflicts, "and")} had been changed elsewhere too. Both versions are kept: see the notes.`;
  return `${capitalise(level)} is replaced${loss}${conflicts.length > 0 ? conflictNote : ""}`;
}

async function save(model: EditorModel, game: GameData, collection: string, slot: number): Promise<void> {
  const { puzzle } = model;
  const { place, base, baseLevel } = model.controller.details;
  const hasBoardOf = (level: GameData) => hasSameBoard(model, game, level);
  const originalLevel = baseLevel === undefined ? undefined : puzzle.rules.check(baseLevel);
  const isOriginal = (level: GameData) =>
    !originalLevel?.ok || hasSameBoard(model, { level: originalLevel.value }, level);
  const saved = await replaceLevel(puzzle, collection, { slot, game, base: base ?? {}, hasBoardOf, isOriginal });
  if (!saved) {
    const placement = await addLevel(puzzle, game);
    model.controller.setPlace(placement, game);
    return notify(`Its collection has been removed, so it is added as ${describePlacement(placement)}`, "lasting");
  }
  const { outcome, placement, credits, conflicts, droppedSolutions, undo: undoReplacement } = saved;
  model.controller.setPlace(placement, { ...credits, level: game.level });
  updateCredits(model, game, credits);
  const undo = async () => {
    if (!(await undoReplacement())) return notify("The collection has changed since, so that can no longer be undone.");
    model.controller.updateDetails({ place, base, baseLevel });
    updateCredits(model, credits, game);
    notify(outcome === "added" ? "The collection is as it was" : "The level is as it was");
  };
  const offer = outcome === "unchanged" ? undefined : { label: "Undo", run: () => undo().catch(reportFailure) };
  // A notice about an unexpected result stays on the screen until it is dismissed.
  const isUnexpected = outcome === "added" || conflicts.length > 0 || droppedSolutions > 0;
  notify(messageFor(saved), isUnexpected ? "lasting" : "plain", offer);
}

export const saveOver = (model: EditorModel, game: GameData, collection: string, slot: number): Promise<void> =>
  save(model, game, collection, slot).then(() => void protectProgress(), reportFailure);
