// Saves the draft over its level in a collection, and tells the designer what became of it.

import { attempt, unwrap } from "../../core/problem.ts";
import type { Credits, GameData } from "../../core/record.ts";
import { isSameLevel } from "../../core/rules.ts";
import { capitalise, listing, plural } from "../../core/words.ts";
import { CREDIT_KEYS } from "../../store/credits.ts";
import { loadShelf } from "../collections.ts";
import { notify } from "../notices.ts";
import { protectProgress } from "../persistence.ts";
import { addLevel, describePlacement, type Replacement, replaceLevel } from "../shelves/own.ts";
import { reportUnstored } from "../storage.ts";
import type { Desk } from "./desk.ts";

const failed = (error: unknown) => reportUnstored("The level", error);

/** An editor may write a board differently from its file, so the stored level also goes through the editor. */
function hasSameBoard({ puzzle, bench: { editor } }: Desk, game: GameData, { level }: GameData): boolean {
  const { rules } = puzzle;
  const rewritten = attempt(() => unwrap(rules.check(editor.levelOf(editor.draftOf({ level })))));
  return isSameLevel(rules, level, game.level) || (rewritten.ok && isSameLevel(rules, rewritten.value, game.level));
}

/** The draft's level, with the solutions of the collection's level if the board is still the same. */
export async function withStoredSolutions(desk: Desk, game: GameData): Promise<GameData> {
  const { collection = "", index } = desk.about.place ?? {};
  const entry = index === undefined ? undefined : (await loadShelf(desk.puzzle, collection))?.entries[index];
  return entry?.ok && hasSameBoard(desk, game, entry.value) ? { ...game, solutions: entry.value.solutions } : game;
}

/** Changes the editor's credits from one version to another, except for fields that were typed in meanwhile. */
function updateCredits(desk: Desk, from: Credits, to: Credits): void {
  for (const key of CREDIT_KEYS) if (desk.about[key] === from[key]) desk.describe({ [key]: to[key] });
}

function messageFor({ outcome, placement, conflicts, droppedSolutions }: Replacement): string {
  const level = describePlacement(placement);
  if (outcome === "added")
    return `That level has been replaced or deleted since this draft was opened, so this one is added as ${level}`;
  if (outcome === "unchanged") return `${capitalise(level)} has all of your changes already`;
  const loss = droppedSolutions ? `, without the old board's ${plural(droppedSolutions, "solution")}` : "";
  const both = `. The ${listing(conflicts, "and")} had been changed elsewhere too. Both versions are kept: see the notes.`;
  return `${capitalise(level)} is replaced${loss}${conflicts.length > 0 ? both : ""}`;
}

async function save(desk: Desk, game: GameData, collection: string, slot: number): Promise<void> {
  const { puzzle } = desk;
  const { place, base, baseLevel } = desk.about;
  const hasBoardOf = (level: GameData) => hasSameBoard(desk, game, level);
  const started = baseLevel === undefined ? undefined : puzzle.rules.check(baseLevel);
  const isOriginal = (level: GameData) => !started?.ok || hasSameBoard(desk, { level: started.value }, level);
  const saved = await replaceLevel(puzzle, collection, { slot, game, base: base ?? {}, hasBoardOf, isOriginal });
  if (!saved) {
    const placement = await addLevel(puzzle, game);
    desk.moveTo(placement, game);
    return notify(`Its collection has been removed, so it is added as ${describePlacement(placement)}`, "lasting");
  }
  const { outcome, placement, credits, conflicts, droppedSolutions, takeBack } = saved;
  desk.moveTo(placement, { ...credits, level: game.level });
  updateCredits(desk, game, credits);
  const undo = async () => {
    if (!(await takeBack())) return notify("The collection has changed since, so that can no longer be undone.");
    desk.describe({ place, base, baseLevel });
    updateCredits(desk, credits, game);
    notify(outcome === "added" ? "The collection is as it was" : "The level is as it was");
  };
  const offer = outcome === "unchanged" ? undefined : { label: "Undo", run: () => undo().catch(failed) };
  // What the designer did not expect stays on the screen until it is dismissed.
  const isUnexpected = outcome === "added" || conflicts.length > 0 || droppedSolutions > 0;
  notify(messageFor(saved), isUnexpected ? "lasting" : "plain", offer);
}

export const saveOver = (desk: Desk, game: GameData, collection: string, slot: number): Promise<void> =>
  save(desk, game, collection, slot).then(() => void protectProgress(), failed);
