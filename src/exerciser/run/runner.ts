import type { GameWorker } from "./game-worker.ts";
import type { Games } from "./games.ts";
import type { Fixture, RunProgress } from "./progress.ts";

/** Gets a run's games played. */
export interface Runner {
  /** The names that the bots give. */
  introduce(): Promise<readonly string[]>;
  play(progress: RunProgress): Promise<void>;
  /** Ends every bot. The games under way leave no result. */
  stop(): Promise<void>;
}

/** On this machine. A lane takes the next game through all its bots, so a run that is stopped has been fair to each. */
export function localRunner(games: Games, workers: readonly GameWorker[]): Runner {
  let isStopped = false;
  const stop = async () => {
    isStopped = true;
    await Promise.all(workers.map((worker) => worker.stop()));
  };

  async function runWorker(worker: GameWorker, fixtures: Iterable<Fixture>, progress: RunProgress): Promise<void> {
    for (const { index, number, bots } of fixtures) {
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
      const fixtures = progress.fixtures();
      const playing = workers.map((worker) =>
        runWorker(worker, fixtures, progress).catch((error) => {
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
