// Plays the games of `exercise --queue`: it submits each game to the workers, and records their results.
import * as z from "zod/mini";
import { parseWithSchema } from "../../core/util/schema.ts";
import { BUILTIN } from "../bots/bot.ts";
import type { RunPlan } from "../run/folder.ts";
import type { GameRunner } from "../run/game-runner.ts";
import type { RunGames } from "../run/games.ts";
import type { PendingGame, RunProgress } from "../run/progress.ts";
import { playedGameSchema } from "../run/results.ts";
import type { Warn } from "./connection.ts";
import { QueueDispatcher } from "./dispatcher.ts";
import { type GameItem, INTRODUCE, type QueueRunTerms } from "./work-items.ts";

const answersSchema = z.array(playedGameSchema);

/** Returns a runner that has workers play a run's games. The plan's `commands` are the bots' names on the workers. */
export async function queuedRunner(
  address: string,
  { levels, retry, ...plan }: RunPlan,
  games: RunGames,
  startLimit: number,
  warn: Warn,
): Promise<GameRunner> {
  const terms: QueueRunTerms = { exercise: { ...plan, startLimit } };
  const bots = [...new Set(plan.commands)].filter((name) => name !== BUILTIN);
  const dispatcher = await QueueDispatcher.open(address, bots, terms, warn);

  async function play({ index, number, bots }: PendingGame, progress: RunProgress): Promise<void> {
    const start = plan.seed === undefined ? await games.startAt(index) : undefined;
    const answers = await dispatcher.submit({ number, bots: [...bots], start } satisfies GameItem);
    for (const [answerIndex, played] of parseWithSchema(answersSchema, answers ?? [], "a worker's answer").entries())
      progress.addResult(bots[answerIndex], number, played);
  }

  return {
    startBots: async () =>
      parseWithSchema(z.array(z.string()), await dispatcher.submit(INTRODUCE), "a worker's answer"),
    async play(progress) {
      const playing = new Set<Promise<unknown>>();
      const failures: unknown[] = [];
      for (const fixture of progress.pendingGames()) {
        await dispatcher.waitForCapacity();
        const game = play(fixture, progress)
          .catch((error) => {
            failures.push(error);
            dispatcher.stop();
          })
          .finally(() => playing.delete(game));
        playing.add(game);
        if (dispatcher.isStopped) break;
      }
      await Promise.all(playing);
      if (failures.length > 0) throw failures[0];
    },
    stop: () => dispatcher.stop(),
  };
}
