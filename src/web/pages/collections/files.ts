// Imports a collection from a file, and saves a collection as a file.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Format } from "../../../core/files/format.ts";
import { type Opened, openAnyFile } from "../../../core/files/open.ts";
import { loadPuzzles } from "../../../puzzles/index.ts";
import { defaultFormatOf, withBestSolutions, writeCollection } from "../../../store/collections/export.ts";
import type { LoadedCollection } from "../../../store/collections/loaded-collection.ts";
import { loadSnapshots } from "../../../store/saves/load-snapshots.ts";
import { loadBestSolutions } from "../../../store/scores/load-best-solutions.ts";
import { notify } from "../../app/notices.ts";
import { navigationCount } from "../../app/routes.ts";
import { randomId, reportSaveFailure, savedGames, store } from "../../app/storage.ts";
import { offerEncodings } from "../../files/encoding-notice.ts";
import { notifyFileProblems, notifyProblems, readBytes } from "../../files/open-file.ts";
import { extensionOf, fileNameFor, saveFile } from "../../files/save-file.ts";

/** Reads a file's levels, and shows its problems in a notice. Returns `undefined` if no level can be read. */
export async function readLevels(
  file: File,
  puzzle?: Puzzle,
  encoding?: string,
): Promise<{ opened: Opened; content: Uint8Array } | undefined> {
  const content = await readBytes(file);
  if (!content) return undefined;
  const opened = await openAnyFile(puzzle ? [puzzle] : await loadPuzzles(), content, file.name, { encoding });
  if (!opened.ok) return notifyProblems([opened.problem], "error");
  return notifyFileProblems(opened.value) ? { opened: opened.value, content } : undefined;
}

/**
 * Imports a file as a collection, and returns the collection's id. If the same file was imported before and has been
 * edited since, it becomes a second collection.
 */
export async function importFile(file: File, encoding?: string): Promise<string | undefined> {
  const read = await readLevels(file, undefined, encoding);
  if (!read) return undefined;
  let isStored = true;
  const add = (id?: string) =>
    savedGames.catalogue.add(
      read.opened,
      read.content,
      (error) => {
        isStored = false;
        reportSaveFailure(file.name, error);
      },
      id,
    );
  const collection = await add();
  const { id } = collection.isSameAsFile ? collection : await add(randomId());
  offerEncodings(read.opened, async (chosen) => {
    await importFile(file, chosen);
    navigationCount.value++;
  });
  return isStored ? id : undefined;
}

/**
 * Downloads a collection with the player's best solutions and snapshots. The default format is that of the original file, or a
 * related format if only that one can hold the solutions. If nothing has been added to the file, or nothing can be, it
 * is saved byte for byte as it was imported.
 */
export async function saveCollection(puzzle: Puzzle, stored: LoadedCollection, chosen?: Format): Promise<void> {
  const { source } = stored;
  const finders = await Promise.all([loadBestSolutions(savedGames, puzzle), loadSnapshots(savedGames, puzzle)]);
  const collection = withBestSolutions(stored, (level) => finders.flatMap((find) => find(level)));
  const format = chosen ?? (collection.isSameAsFile && source ? source.format : defaultFormatOf(puzzle, collection));
  const isOwn = format.id === source?.format.id;
  const name =
    isOwn && /\.\w+$|^\w+$/.test(source.file) ? source.file : fileNameFor(collection.title, extensionOf(format));
  if (isOwn && (collection.isSameAsFile || (stored.isSameAsFile && !format.holds.includes("solutions"))))
    return saveFile(
      name,
      await store.collections.content(collection.id),
      collection.isSameAsFile ? [] : ["your solutions"],
    );
  const written = writeCollection(puzzle, collection, format);
  if (written.ok) saveFile(name, written.value.content, written.value.dropped);
  else notify(`Cannot save ${name}: ${written.problem.cause}`, "error");
}
