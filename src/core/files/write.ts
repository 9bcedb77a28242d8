// Writes games in a format, and names whatever that format cannot hold.

import type { Puzzle } from "../contract/puzzle.ts";
import type { Collection, CreditKey } from "../game/record.ts";
import { attempt, type Result, throwInputError } from "../util/result.ts";
import { formatList, plural, quote } from "../util/text.ts";
import { type CollectionToWrite, type Format, type FormatFeature, levelsToWrite, type Written } from "./format.ts";
import { formatsOf } from "./record-format.ts";

/** For each feature, names what the collection would lose in a format without that feature. */
function describeFeatures({
  games,
  ...heading
}: Collection): Record<Exclude<FormatFeature, "levels" | "comments" | "position">, (string | false)[]> {
  const credited = (key: CreditKey, words: string) => [heading, ...games].some((credits) => credits[key]) && words;
  return {
    credits: [credited("title", "titles"), credited("author", "authors"), credited("notes", "notes")],
    solutions: [games.some((game) => game.solutions?.length) && "solutions"],
    moves: [games.some((game) => game.moves?.length) && "the moves"],
    redo: [games.some((game) => game.redo?.length) && "undone moves"],
    time: [games.some((game) => game.elapsedMs) && "the time played"],
    recording: [games.some((game) => game.recording) && "the recording of the clicks"],
  };
}

/** Names the parts of a file that were kept verbatim, and that this format cannot put back. */
function lostVerbatim<Level>(format: Format<Level>, collection: CollectionToWrite<Level>): string[] {
  const pieces = [collection, ...levelsToWrite(collection)].flatMap(({ verbatim = [] }) => verbatim);
  // The name of an XML schema means nothing in another format, so it is not missed there.
  const lost = pieces.filter((piece) => piece.kind !== "schema" && !format.keepsVerbatim?.(piece));
  return lost.map(({ kind }) => (kind === "comment" ? "comment lines" : "some XML markup"));
}

/** Returns the puzzle's format with this id, or throws an input error that lists the ids. */
export function requireFormat<Level>(puzzle: Puzzle<Level>, id: string): Format<Level> {
  const formats = formatsOf(puzzle);
  const ids = formats.map((format) => format.id);
  return (
    formats[ids.indexOf(id)] ?? throwInputError(`${puzzle.id} has no format ${quote(id)}; use ${formatList(ids, "or")}`)
  );
}

/**
 * Converts games to the content of a file. It does not write to the disk.
 *
 * @param puzzle - The puzzle that the games belong to.
 * @param id - The id of a format, such as `"xsb"`. Every puzzle has `"fivefold"`, which holds everything.
 * @param collection - The games, and perhaps a title, an author and notes.
 * @returns The content and a list of what the format could not hold, or the problem.
 * @example
 * ```ts
 * const { content, dropped } = unwrap(writeFile(sokoban, "sok", { games: [game.record()] }));
 * ```
 */
export function writeFile<Level>(
  puzzle: Puzzle<Level>,
  id: string,
  collection: CollectionToWrite<Level>,
): Result<Written> {
  return attempt(() => {
    const format = requireFormat(puzzle, id);
    if (levelsToWrite(collection).length === 0) throwInputError("there is no level to write");

    const kept = format.holds.includes("levels") ? collection : { ...collection, games: collection.games.slice(0, 1) };
    const leftOut = collection.games.length - kept.games.length;
    const dropped = leftOut > 0 ? [`the ${plural(leftOut, "level")} after the first`] : [];
    const atRisk = kept.withUnread && format.holds.includes("comments") ? { ...kept, notes: undefined } : kept;
    for (const [part, present] of Object.entries(describeFeatures(atRisk))) {
      if (!format.holds.includes(part as FormatFeature)) dropped.push(...present.filter((words) => words !== false));
    }
    const content = format.write(kept, dropped);
    return { content, dropped: [...new Set([...dropped, ...lostVerbatim(format, kept)])] };
  });
}
