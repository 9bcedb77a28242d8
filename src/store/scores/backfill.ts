// Enters finished games in the high scores if that did not happen when they ended. The first release kept no high
// scores, and a page may close just as a game ends. The summary of such a game lacks `isJudged`, or has it false.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import { contestId, contestOf } from "../../core/game/high-scores.ts";
import { HELP } from "../../core/game/record.ts";
import type { Backend } from "../backends/backend.ts";
import { nameOfSave } from "../saves/summary.ts";
import { loadGameMeasurer } from "./charts.ts";
import { allResults, prepareEntry } from "./high-scores.ts";

/** Enters those games for `user`. It changes no moves and no stamp, so a tab with one of them open keeps its save. */
export async function backfillScores(backend: Backend, puzzles: readonly Puzzle[], user: string): Promise<void> {
  const measure = await loadGameMeasurer(puzzles);
  return backend.transact(async (transaction) => {
    const entered = new Set(
      (await allResults(transaction)).map(({ contest, moves, time }) => `${contest} ${moves} ${time}`),
    );
    const unjudged = (await transaction.all("summaries")).filter(({ isJudged }) => !isJudged);
    for (const summary of unjudged.sort((a, b) => a.savedAt - b.savedAt)) {
      const puzzle = puzzles.find(({ id }) => id === summary.puzzle);
      const session = await transaction.get("sessions", summary.id);
      const opened = puzzle && session && Game.from(puzzle, session.record);
      if (puzzle && opened?.ok && opened.value.isOver && opened.value.step > 0) {
        const game = opened.value;
        // The first release did not record whether a file of one game already had moves, so assume that it had.
        const isFromSingleFile = summary.isJudged === undefined && !summary.place && game.about.origin !== "new";
        if (isFromSingleFile && !game.hadHelp(HELP.restarted)) game.recordHelp(HELP.loaded);
        const player = { user, at: summary.savedAt, title: summary.place && nameOfSave(summary) };
        if (!entered.has(`${contestId(contestOf(puzzle, game))} ${game.moveCount} ${Math.round(game.elapsedMs)}`))
          await prepareEntry(puzzle, game, player, measure, summary.savedAt)(transaction);
      }
      await transaction.put("summaries", summary.id, { ...summary, isJudged: true });
    }
  });
}
