// Writes a collection to a file, with its owner's edits, and chooses the format for that.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { type Format, isUnread, type Written } from "../../core/files/format.ts";
import { formatsOf } from "../../core/files/record-format.ts";
import { writeFile } from "../../core/files/write.ts";
import { type Result, success } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import { type SolutionFinder, withSolutions } from "../scores/best-solutions.ts";
import { type LoadedCollection, titleOfFile } from "./loaded-collection.ts";

/** Two formats with the same reader differ only in style, so each can keep the other's unreadable levels. */
const sharesReader = (a: Format, b?: Format): boolean => a.id === b?.id || a.read === b?.read;

/** Returns the puzzle's formats that can hold as many levels as the collection has. */
export const formatsThatFit = (puzzle: Puzzle, { order }: LoadedCollection): Format[] =>
  formatsOf(puzzle).filter(({ holds }) => order.length < 2 || holds.includes("levels"));

/** Adds the player's best solutions to the levels. If it adds any, the collection differs from its file. */
export function withBestSolutions(collection: LoadedCollection, find: SolutionFinder): LoadedCollection {
  const entries = [...collection.entries];
  let { isSameAsFile } = collection;
  for (const slot of collection.order) {
    const entry = entries[slot];
    if (!entry.ok) continue;
    const value = withSolutions(entry.value, find(entry.value.level));
    if (value === entry.value) continue;
    entries[slot] = { ok: true, value };
    isSameAsFile = false;
  }
  return { ...collection, entries, isSameAsFile };
}

/** Writes a collection in a format. The result lists what the format could not hold. */
export function writeCollection(puzzle: Puzzle, collection: LoadedCollection, format: Format): Result<Written> {
  const { source, author, notes } = collection;
  const entries = collection.order.map((slot) => collection.entries[slot]);
  const all = entries.flatMap((entry) => (entry.ok ? entry.value : (entry.unread ?? [])));
  const games = entries.flatMap((entry) => (entry.ok ? entry.value : []));
  const withUnread = sharesReader(format, source?.format) && format.holds.includes("levels") ? all : undefined;
  // A title that only repeats the file's name was never in the file.
  const title = source && !source.title && collection.title === titleOfFile(source.file) ? undefined : collection.title;
  const written = writeFile(puzzle, format.id, {
    title,
    author,
    notes,
    verbatim: source?.verbatim,
    games,
    withUnread,
  });
  const lost = entries.length - games.length - (withUnread?.filter(isUnread).length ?? 0);
  if (!written.ok || lost === 0) return written;
  return success({ ...written.value, dropped: [plural(lost, "unreadable level"), ...written.value.dropped] });
}

/**
 * Returns the format of the collection's file, or one with the same reader if only that loses nothing. If there is no
 * file, or its format has too little room, it returns the first format that loses nothing.
 */
export function defaultFormatOf(puzzle: Puzzle, collection: LoadedCollection): Format {
  const formats = formatsThatFit(puzzle, collection);
  const own = formats.find(({ id }) => id === collection.source?.format.id);
  const candidates = own ? [own, ...formats.filter((other) => other !== own && sharesReader(other, own))] : formats;
  const losesNothing = (format: Format) => {
    const written = writeCollection(puzzle, collection, format);
    return written.ok && written.value.dropped.length === 0;
  };
  return (candidates.length > 1 && candidates.find(losesNothing)) || candidates[0];
}
