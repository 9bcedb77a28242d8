// Imports backups and score files. Their contents are merged with what the browser already stores.
import { signal } from "@preact/signals";
import { withDetector } from "../../../core/files/encoding.ts";
import { describeProblem, type Problem } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { loadPuzzles } from "../../../puzzles/index.ts";
import { BACKUP_TOO_LARGE, MAX_BACKUP_BYTES, readBackupOrScoreFile } from "../../../store/backup/backup.ts";
import { type RestoreTotals, restoreBackup } from "../../../store/backup/restore.ts";
import { notice, notify } from "../../app/notices.ts";
import { BACKUP, currentRoute, navigate, RECORDS } from "../../app/routes.ts";
import { overrideSettings } from "../../app/settings.ts";
import { reportSaveFailure, store } from "../../app/storage.ts";
import { recordUnscoredGames } from "../records/backfill.ts";
import { recordsVersion } from "../records/score-store.ts";

export interface RestoreReport extends RestoreTotals {
  readonly file: string;
  readonly problems: readonly Problem[];
}

/** The report of the latest restore, which the Backup page shows. */
export const lastRestore = signal<RestoreReport | undefined>(undefined);

/** Merges a backup or a score file. If that fails, this shows a notice and returns `undefined`. */
async function restoreFrom(source: Blob, file: string): Promise<RestoreReport | undefined> {
  const reportProblem = (problem: Problem) => void notify(describeProblem(problem), "error");
  if (source.size > MAX_BACKUP_BYTES) return reportProblem({ file, cause: BACKUP_TOO_LARGE });
  const puzzles = await loadPuzzles();
  const bytes = new Uint8Array(await source.arrayBuffer());
  const backup = await withDetector(() => readBackupOrScoreFile(puzzles, bytes, file));
  if (!backup.ok) return reportProblem(backup.problem);
  const { settings, problems } = backup.value;
  const restored = await restoreBackup(store.backend, puzzles, backup.value).catch((error) =>
    reportSaveFailure(file, error),
  );
  if (!restored) return undefined;
  for (const setting of settings) {
    if (!restored.otherSettings.includes(setting)) overrideSettings(setting[0], { [setting[1]]: setting[2] });
  }
  notice.value = undefined;
  await recordUnscoredGames().catch((error) => reportSaveFailure("The records", error));
  recordsVersion.value++;
  return { ...restored, file, problems };
}

/** Merges a backup or a score file, and returns the route of the page that shows the result. */
export async function importBackup(file: File): Promise<string | undefined> {
  const restored = await restoreFrom(file, file.name);
  if (!restored) return undefined;
  const { games, ticks, solutions, collections, drafts, settings, records, problems } = restored;
  const hasMore = [games, ticks, solutions, collections, drafts, restored.practice, settings].some(
    ({ added, copy, present }) => added + copy + present > 0,
  );
  if (hasMore || problems.length > 0) {
    lastRestore.value = restored;
    return BACKUP;
  }
  notify(`${file.name} has ${plural(records.added + records.present, "record")}; new or better: ${records.added}`);
  return RECORDS;
}

export async function importBackups(files: readonly File[]): Promise<void> {
  for (const file of files) navigate((await importBackup(file)) ?? currentRoute.value);
}
