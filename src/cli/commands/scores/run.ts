// Runs `scores`: it lists, imports and exports the records of the terminal app.

import { basename } from "node:path";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { HighScore } from "../../../core/contract/scoring.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { formatList, plural } from "../../../core/util/text.ts";
import { loadPuzzles } from "../../../puzzles/index.ts";
import { folderBackend } from "../../../store/backends/disk/folder.ts";
import { addToScoreFile, readScoreFile } from "../../../store/backends/disk/score-file.ts";
import { readBackupOrScoreFile } from "../../../store/backup/backup.ts";
import type { PlayerResult } from "../../../store/row-types.ts";
import { HighScoreStore } from "../../../store/scores/high-scores.ts";
import { print, printJson, reportErrors, warn } from "../../io/output.ts";
import { exportToBackup, RECORD_AREAS, readRecordsFile } from "./export.ts";
import { scoreLines } from "./format.ts";

interface ScoresOptions {
  readonly json?: boolean;
  readonly import?: string;
  readonly export?: string;
}

async function exportScoreFile(
  path: string,
  puzzles: readonly Puzzle[],
  scores: readonly HighScore[],
): Promise<string> {
  const withScoreFile = puzzles.filter(({ scoring }) => scoring.scoreFile);
  if (withScoreFile.length === 0) throwInputError(`the original of ${puzzles[0].id} has no score file`);
  const puzzle =
    withScoreFile.find(({ scoring }) => puzzles.length === 1 || scoring.scoreFile?.fileName === basename(path)) ??
    throwInputError(
      `name the puzzle of ${path}: ${formatList(
        withScoreFile.map(({ id }) => id),
        "or",
      )}`,
    );
  // Reading the file first makes another puzzle's file an error. Writing would set it aside as damaged.
  readScoreFile(puzzle, path);
  return `${path} now holds ${plural((await addToScoreFile(puzzle, path, scores, warn)).length, "record")}`;
}

async function exportBackup(path: string, scores: HighScore[], results: PlayerResult[]): Promise<string> {
  const held = await exportToBackup(path, scores, results);
  return `${path} now holds ${plural(held, "record")}; drop it on the app to merge them`;
}

export async function runScores(id: string | undefined, options: ScoresOptions): Promise<void> {
  const records = new HighScoreStore(folderBackend(warn));
  const chosen = <Item extends { puzzle: string }>(items: readonly Item[]) =>
    items.filter(({ puzzle }) => puzzle === (id ?? puzzle));
  if (options.import) {
    const puzzles = await loadPuzzles();
    const file = options.import === "-" ? "standard input" : options.import;
    const { scores, results, problems } = unwrap(
      readBackupOrScoreFile(puzzles, readRecordsFile(options.import), file, RECORD_AREAS),
    );
    const kept = await records.merge(puzzles, chosen(scores), chosen(results));
    reportErrors(problems);
    warn(`${file} has ${plural(chosen(scores).length, "record")}; new or better: ${kept.length}`);
  }
  const scores = chosen(await records.all());
  if (options.export) {
    const [path, puzzles] = [options.export, await loadPuzzles(id)];
    const isScoreFile = /\.scores$/i.test(path);
    warn(
      await (isScoreFile
        ? exportScoreFile(path, puzzles, scores)
        : exportBackup(path, scores, chosen(await records.results()))),
    );
  } else if (options.json) {
    for (const { game, setAt, ...score } of scores) {
      const date = setAt === undefined ? null : new Date(setAt).toISOString();
      printJson({
        ...score,
        value: score.figures[score.measure],
        date,
        level: game?.level ?? null,
        solution: game?.moves ?? null,
      });
    }
  } else print(scoreLines(scores));
}
