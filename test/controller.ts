// Runs games without a front end, with a store in memory and workers that never answer.

import { unwrap } from "../src/core/util/result.ts";
import { BaseTable } from "../src/play/controller.ts";
import { DebugTrace } from "../src/play/debug-trace.ts";
import { GameSaver } from "../src/play/game-saver.ts";
import { Session } from "../src/play/session.ts";
import { Stopwatch } from "../src/play/stopwatch.ts";
import { memoryBackend } from "../src/store/backends/backend.ts";
import { SavedGames } from "../src/store/saves/saved-games.ts";
import { HighScores } from "../src/store/scores/high-scores.ts";
import { Store } from "../src/store/store.ts";

export const idle = { ask: async () => undefined, stop() {} };
export const staff = { foreground: idle, background: idle, wait: async () => {} };
export const settled = () => new Promise(setImmediate);

class PlainTable extends BaseTable {
  now = 0;
  turns = [];
  clock = new Stopwatch(
    () => this.session.game,
    () => this.now,
  );
  redraw() {}
  storeSettings() {}
  show(turn) {
    this.turns.push(turn);
  }
  go(save) {
    this.next = save();
  }
}

/** Starts a saved game. `open` puts that save, or another, on a table. */
export async function started(puzzle, game, place, settings = {}) {
  const savedGames = new SavedGames(new Store(memoryBackend()));
  const records = new HighScores(savedGames.store.backend);
  const failures = [];
  const book = {
    standing: (game) => records.standing(puzzle, game),
    enter: (game, occasion) => records.enter(puzzle, game, { ...occasion, user: "me" }),
    attend: (work) => work().catch((error) => failures.push(error)),
  };
  const firstId = await savedGames.startGame(puzzle, game, "Title", place);
  let seeds = 0;
  async function open(id = firstId) {
    const { session, summary } = await savedGames.loadForPlay(id);
    const opened = unwrap(Session.from(puzzle, session, { settings: () => settings, seed: () => `seed ${seeds++}` }));
    const table = new PlainTable(opened, summary, { staff, savedGames, book, trace: new DebugTrace() });
    const failed = (error) => failures.push(error);
    table.saver = new GameSaver(puzzle, opened.game, summary, savedGames, { moved() {}, failed });
    table.open();
    return table;
  }
  return { savedGames, records, book, failures, open, saved: () => savedGames.loadSave(firstId) };
}
