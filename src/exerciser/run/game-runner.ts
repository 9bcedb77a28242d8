// The `GameRunner` interface, which gets a run's pending games played, and its implementation for this machine. The
// implementation for many machines is in `queue/`.
import type { GameWorker } from "./game-worker.ts";
import type { RunGames } from "./games.ts";
import type { PendingGame, RunProgress } from "./progress.ts";

/** Plays the games of a run, locally or on a queue. */
export interface GameRunner {
  /** Starts the bots, and returns the names that they give. */
  startBots(): Promise<readonly string[]>;
  play(progress: RunProgress): Promise<void>;
  /** Stops every bot. Games in progress get no result. */
  stop(): Promise<void>;
}

/**
 * Creates a runner for this machine. Each worker has all its bots play a game before it takes the next one, so the bots
 * can be compared even if the run is stopped early.
 */
export function createLocalRunner(games: RunGames, workers: readonly GameWorker[]): GameRunner {
  let isStopped = false;
  const stop = async () => {
    isStopped = true;
    await Promise.all(workers.map((worker) => worker.stop()));
  };

  async function runWorker(worker: GameWorker, pending: Iterable<PendingGame>, progress: RunProgress): Promise<void> {
    for (const { index, number, bots } of pending) {
      const start = await games.startAt(index);
      for (const bot of bots) {
        const played = start && (await worker.play(bot, number, start));
        if (!played) return;
        progress.addResult(bot, number, played);
      }
    }
    await worker.finish();
  }

  return {
    startBots: () => workers[0].startBots(),
    async play(progress) {
      const pending = progress.pendingGames();
      const playing = workers.map((worker) =>
        runWorker(worker, pending, progress).catch((error) => {
          if (isStopped) return;
          stop();
          throw error;
        }),
      );
      await Promise.allSettled(playing);
      await Promise.all(playing);
    },
    stop,
  };
}
