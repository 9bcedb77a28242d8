import type { GameWorker } from "./game-worker.ts";
import type { Games } from "./games.ts";
import type { Fixture, RunProgress } from "./progress.ts";

/** Gets a run's games played. */
export interface Runner {
  /** The names that the bots give. */
  introduce(): Promise<readonly string[]>;
  play(ledger: RunProgress): Promise<void>;
  /** Ends every bot. The games under way leave no result. */
  stop(): Promise<void>;
}

/** On this machine. A lane takes the next game through all its bots, so a run that is stopped has been fair to each. */
export function localRunner(games: Games, lanes: readonly GameWorker[]): Runner {
  let isStopped = false;
  const stop = async () => {
    isStopped = true;
    await Promise.all(lanes.map((lane) => lane.stop()));
  };

  async function playLane(lane: GameWorker, fixtures: Iterable<Fixture>, ledger: RunProgress): Promise<void> {
    for (const { index, number, bots } of fixtures) {
      const start = await games.startAt(index);
      for (const bot of bots) {
        const played = start && (await lane.play(bot, number, start));
        if (!played) return;
        ledger.enter(bot, number, played);
      }
    }
    await lane.finish();
  }

  return {
    introduce: () => lanes[0].introduce(),
    async play(ledger) {
      const fixtures = ledger.fixtures();
      const playing = lanes.map((lane) =>
        playLane(lane, fixtures, ledger).catch((error) => {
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
