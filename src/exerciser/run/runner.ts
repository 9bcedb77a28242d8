// The `GameRunner` interface, which gets a run's pending games played, and its implementation for this machine. The
// implementation for many machines is in `queue/`.
import type { GameWorker } from "./game-worker.ts";
import type { Games } from "./games.ts";
import type { Fixture, RunProgress } from "./progress.ts";

/** Plays the games of a run, locally or on a queue. */
export interface Runner {
  /** Starts the bots, and returns the names that they give. */
  introduce(): Promise<readonly string[]>;
  play(progress: RunProgress): Promise<void>;
  /** Stops every bot. Games in progress get no result. */
  stop(): Promise<void>;
}

/**
 * Creates a runner for this machine. Each worker has all its bots play a game before it takes the next one, so the bots
 * can be compared even if the run is stopped early.
 */
export function localRunner(games: Games, workers: readonly GameWorker[]): Runner {
  let isStopped = false;
  const stop = async () => {
    isStopped = true;
    await Promise.all(workers.map((worker) => worker.stop()));
  };

  async function runWorker(worker: GameWorker, pending: Iterable<Fixture>, progress: RunProgress): Promise<void> {
    for (const { index, number, bots } of pending) {
      const start = await games.startAt(index);
      for (const bot of bots) {
        const played = start && (await worker.play(bot, number, start));
        if (!played) return;
        progress.enter(bot, number, played);
      }
    }
    await worker.finish();
  }

  return {
    introduce: () => workers[0].introduce(),
    async play(progress) {
      const pending = progress.fixtures();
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
