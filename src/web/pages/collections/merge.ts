// Merges a file into the collection on the page, and tells the player what that has changed.
import { collectionOf } from "../../../core/files/format.ts";
import { type Opened, openAnyFile } from "../../../core/files/open.ts";
import { describeMerge } from "../../../core/solutions/merge.ts";
import { describeProblem } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { loadPuzzles } from "../../../puzzles/index.ts";
import { withFileMerged } from "../../../store/collections/solutions.ts";
import { notify } from "../../app/notices.ts";
import { readBytes } from "../../files/open-file.ts";
import { readLevels } from "./files.ts";
import type { CollectionModel } from "./model.ts";

async function mergeOpened(model: CollectionModel, opened: Opened, keepsAll = false): Promise<void> {
  const incoming = { ...collectionOf(opened), file: opened.file };
  let result: ReturnType<typeof withFileMerged> | undefined;
  const stored = await model.change(`merge ${opened.file}`, (edits) => {
    result = withFileMerged(model.puzzle, edits, model.collection.value.source, incoming, keepsAll);
    return result.edits;
  });
  if (!stored || !result) return;
  const { dropped, untimed } = result.merged;
  const unreadable = opened.entries.length - incoming.games.length;
  const sentences = [
    `${opened.file}: ${describeMerge(result.merged, result.knownCount)}.`,
    dropped.length > 0 && `Left out ${plural(dropped.length, "solution")} that others beat or equal.`,
    unreadable > 0 && `Left out ${plural(unreadable, "level")} that cannot be read.`,
    untimed > 0 && `Left out the time played in ${plural(untimed, "game")}.`,
    opened.warnings.length > 0 && `Warning: ${describeProblem({ ...opened.warnings[0], file: undefined })}.`,
  ];
  const hasChanged = result.edits.arrangement.revision < stored.arrangement.revision;
  const step = hasChanged ? model.past.value.at(-1) : undefined;
  async function keepAll(): Promise<void> {
    // Solutions that the collection had can come back only by undo, so the merge must be its latest change.
    if (step && model.past.value.at(-1) !== step) return notify("Undo the later changes first, and then the merge.");
    if (step) await model.undo();
    await mergeOpened(model, opened, true);
  }
  const action = dropped.length > 0 ? { label: "Keep them all", run: keepAll } : undefined;
  notify(sentences.filter(Boolean).join(" "), "lasting", action);
}

/** Merges files that the player has picked. A file that has no levels of the collection's puzzle gets a notice. */
export async function mergeFiles(model: CollectionModel, files: readonly File[]): Promise<void> {
  for (const file of files) {
    const read = await readLevels(file, model.puzzle);
    if (read) await mergeOpened(model, read.opened);
  }
}

/** Merges a dropped file. Returns false for a file that is something else, such as a backup or another puzzle's. */
export async function mergeDropped(model: CollectionModel, file: File): Promise<boolean> {
  const content = await readBytes(file);
  if (!content) return true;
  const opened = await openAnyFile(await loadPuzzles(), content, file.name);
  if (!opened.ok || opened.value.puzzle.id !== model.puzzle.id || !opened.value.entries.some(({ ok }) => ok))
    return false;
  await mergeOpened(model, opened.value);
  return true;
}
