// Finds the played games in a folder that is given as an input, such as a folder of replays.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { checkedPart } from "../../core/files/entries.ts";
import { openAnyFile } from "../../core/files/open.ts";
import { LIMITS } from "../../core/util/limits.ts";
import { throwInputError } from "../../core/util/result.ts";
import { loadPuzzles } from "../../puzzles/index.ts";
import { describeSystemError } from "../../system/errors.ts";

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A file with a replay's extension is always taken, so that a damaged one is reported. Any other must hold moves. */
async function holdsGames(path: string, puzzles: readonly Puzzle[]): Promise<boolean> {
  const formats = puzzles.flatMap(({ replayFormats = [] }) => replayFormats);
  if (formats.some(({ fileName }) => extname(fileName) === extname(path).toLowerCase())) return true;
  let content: Uint8Array;
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LIMITS.documentBytes) return false;
    content = readFileSync(path);
  } catch {
    return false;
  }
  const opened = await openAnyFile(puzzles, content, path);
  return opened.ok && checkedPart(opened.value.entries).some((entry) => entry.ok && entry.value.moves?.length);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort(new Intl.Collator("en", { numeric: true }).compare);
  } catch (error) {
    return throwInputError(`${folder}: ${describeSystemError(error)}`);
  }
}

/** Returns the paths of the files with games in a folder, in the order of their names. Subfolders are left out. */
export async function gameFilesIn(folder: string, puzzle?: string): Promise<string[]> {
  const puzzles = await loadPuzzles(puzzle);
  const paths: string[] = [];
  for (const name of namesIn(folder)) if (await holdsGames(join(folder, name), puzzles)) paths.push(join(folder, name));
  return paths.length > 0 ? paths : throwInputError(`${folder}: the folder has no replays or saved games`);
}
