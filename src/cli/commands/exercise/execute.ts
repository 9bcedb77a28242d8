// Executes a prepared run: it locks the run's folder, has the remaining games played, and writes the report.
import { renderReport } from "../../../exerciser/report/report.ts";
import { type RunSummary, summariseRun } from "../../../exerciser/report/summary.ts";
import type { GameRunner } from "../../../exerciser/run/game-runner.ts";
import { requireSameRun } from "./plan.ts";
import { type PreparedRun, throwFileError } from "./prepare.ts";

/** Plays the remaining games until they are done or the runner is stopped, and then writes the report. */
export function executeRun(
  { plan, games, folder, progress, conditions }: PreparedRun,
  runner: GameRunner,
): Promise<RunSummary> {
  async function play(): Promise<RunSummary> {
    const unlock = await folder.lock();
    try {
      // Another run may have used the folder since this one was prepared.
      const found = folder.readRun();
      if (found) requireSameRun(conditions.puzzle, plan, found, folder.path);
      await progress.open(() => runner.startBots());
      await runner.play(progress);
      const summary = summariseRun(plan, games, progress.tallies);
      folder.writeReport(renderReport(conditions.puzzle, plan, summary, progress.tallies, folder));
      return summary;
    } finally {
      unlock();
    }
  }
  return play()
    .catch(throwFileError(folder))
    .finally(() => runner.stop());
}
