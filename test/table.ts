// Runs games without a front end, with a store in memory and workers that never answer.
import { Stopwatch } from "../src/core/clock.ts";
import { unwrap } from "../src/core/problem.ts";
import { Session } from "../src/core/session.ts";
import { DebugTrace } from "../src/core/trace.ts";
import { memoryBackend } from "../src/store/backend.ts";
import { SavedGames } from "../src/store/library.ts";
import { HighScores } from "../src/store/records.ts";
import { Store } from "../src/store/store.ts";
import { GameSaver } from "../src/table/game-saver.ts";
import { BaseTable } from "../src/table/table.ts";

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
