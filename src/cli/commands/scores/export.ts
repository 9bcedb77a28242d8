// `scores --export FILE.json`: merges records and statistics into a backup file. The file's other areas, such as its
// games and collections, and its version stay as they are.

import { readFileSync, statSync } from "node:fs";
import type { HighScore } from "../../../core/contract/scoring.ts";
import { parseJson } from "../../../core/util/json.ts";
import { describeProblem, throwInputError, unwrap } from "../../../core/util/result.ts";
import { loadPuzzles } from "../../../puzzles/index.ts";
import { memoryBackend } from "../../../store/backends/memory.ts";
import {
  BACKUP_TOO_LARGE,
  isBackup,
  MAX_BACKUP_BYTES,
  readBackupOrScoreFile,
  writeBackup,
} from "../../../store/backup/backup.ts";
import type { PlayerResult } from "../../../store/row-types.ts";
import { HighScoreStore } from "../../../store/scores/high-scores.ts";
import { throwSystemError } from "../../../system/errors.ts";
import { withLock } from "../../../system/lock.ts";
import { descriptorOf, followLinks, requireWritable } from "../../../system/write-file.ts";
import { writeDestination } from "../../io/destination.ts";

/** The areas of a backup that hold records and statistics. */
export const RECORD_AREAS = ["scores", "results"] as const;

interface BackupJson {
  readonly areas: Readonly<Record<string, readonly unknown[]>>;
}

/** Reads a backup or a score file, or standard input for `-`. */
export function readRecordsFile(path: string): Buffer {
  try {
    if (path !== "-" && statSync(path).size > MAX_BACKUP_BYTES) throwInputError(`${path}: ${BACKUP_TOO_LARGE}`);
    return readFileSync(path === "-" ? 0 : path);
  } catch (error) {
    return throwSystemError(path, error);
  }
}

/** Adds the file's records to `records`, and returns its JSON. It refuses a file that could not be written back whole. */
async function readEarlier(path: string, records: HighScoreStore): Promise<BackupJson | undefined> {
  const content = statSync(path, { throwIfNoEntry: false })?.size ? readRecordsFile(path) : undefined;
  if (!content) return undefined;
  const text = new TextDecoder().decode(content);
  const throwNotABackup = () => throwInputError(`${path} is neither an export nor a backup; choose another file`);
  if (!isBackup(text)) throwNotABackup();
  const puzzles = await loadPuzzles();
  const { scores, results, problems } = unwrap(readBackupOrScoreFile(puzzles, content, path, RECORD_AREAS));
  if (problems.length > 0)
    throwInputError(`${describeProblem(problems[0])}. Merging would lose it; choose another file`);
  await records.merge(puzzles, scores, results);
  try {
    return parseJson(text) as BackupJson;
  } catch {
    // There is other text around the backup.
    return throwNotABackup();
  }
}

/**
 * Returns the text of the earlier backup, with the areas of `added` replacing its own. Each row gets a line, as in any
 * backup.
 */
function withAreas({ areas, ...heading }: BackupJson, added: BackupJson): string {
  const blocks = Object.entries({ ...areas, ...added.areas }).map(
    ([area, rows]) => `\n${JSON.stringify(area)}:[${rows.map((row) => `\n${JSON.stringify(row)}`).join(",")}]`,
  );
  return `${JSON.stringify(heading).slice(0, -1)},"areas":{${blocks.join(",")}\n}}\n`;
}

/** Keeps the better record of each contest, and returns how many records the file then holds. */
export async function exportToBackup(path: string, scores: HighScore[], results: PlayerResult[]): Promise<number> {
  requireWritable(path);
  const isStream = descriptorOf(path) !== undefined || statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  async function merge(): Promise<number> {
    const backend = memoryBackend();
    const records = new HighScoreStore(backend);
    const earlier = isStream ? undefined : await readEarlier(path, records);
    await records.merge(await loadPuzzles(), scores, results);
    const text = await writeBackup(backend, RECORD_AREAS);
    writeDestination(earlier ? withAreas(earlier, JSON.parse(text)) : text, "a backup", path);
    return (await records.all()).length;
  }
  if (isStream) return merge();
  return withLock(`${followLinks(path)}.fivefold-lock`, merge).catch((error) =>
    throwSystemError(`${path} cannot be written`, error),
  );
}
