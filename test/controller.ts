// Runs games on a `PlayController` without a front end, with a store in memory and workers that never answer.
import { unwrap } from "../src/core/util/result.ts";
import { PlayController } from "../src/play/controller.ts";
import { Session } from "../src/play/session.ts";
import { memoryBackend } from "../src/store/backends/memory.ts";
import { SavedGames } from "../src/store/saves/saved-games.ts";
import { HighScoreStore } from "../src/store/scores/high-scores.ts";
import { Store } from "../src/store/store.ts";

/** Tests replace the methods of these two objects with spies. */
export const idleRunner = { run: async () => undefined };
export const timers = { sleep: async () => {} };

/** Waits until all pending promise callbacks have run. */
export const flushPromises = () => new Promise(setImmediate);

/**
 * Starts a saved game. `open` gives a controller for that save, or for another. A test sets the controller's clock
 * through `now`, and finds all that it has emitted in `events`.
 */
export async function startSavedGame(puzzle, game, place, settings = {}) {
  const savedGames = new SavedGames(new Store(memoryBackend()));
  const records = new HighScoreStore(savedGames.store.backend);
  const failures = [];
  const scores = {
    scoresToBeat: (game) => records.scoresToBeat(puzzle, game),
    enter: (game, details) => records.enter(puzzle, game, { ...details, user: "me" }),
    runInBackground: (work) => work().catch((error) => failures.push(error)),
  };
  const firstId = await savedGames.startGame(puzzle, game, "Title", place);
  let seeds = 0;
  async function open(id = firstId) {
    const { session, summary } = await savedGames.loadForPlay(id);
    const opened = unwrap(Session.from(puzzle, session, { settings: () => settings, seed: () => `seed ${seeds++}` }));
    const controller = new PlayController(opened, {
      jobs: { foreground: idleRunner, background: idleRunner },
      saves: { savedGames, summary },
      scores,
      sleep: () => timers.sleep(),
      now: () => controller.now,
    });
    Object.assign(controller, { now: 0, events: [] });
    controller.subscribe((event) => controller.events.push(event));
    controller.open();
    return controller;
  }
  return { savedGames, scores, failures, open, saved: () => savedGames.loadSave(firstId) };
}
