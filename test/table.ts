// Runs games without a front end, with a store in memory and workers that never answer.
import { Stopwatch } from "../src/core/clock.ts";
import { unwrap } from "../src/core/problem.ts";
import { Session } from "../src/core/session.ts";
import { Trace } from "../src/core/trace.ts";
import { memoryBackend } from "../src/store/backend.ts";
import { Library } from "../src/store/library.ts";
import { Records } from "../src/store/records.ts";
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
  const library = new Library(new Store(memoryBackend()));
  const records = new Records(library.store.backend);
  const failures = [];
  const book = {
    standing: (game) => records.standing(puzzle, game),
    enter: (game, occasion) => records.enter(puzzle, game, { ...occasion, user: "me" }),
    attend: (work) => work().catch((error) => failures.push(error)),
  };
  const firstId = await library.startGame(puzzle, game, "Title", place);
  let seeds = 0;
  async function open(id = firstId) {
    const { session, summary } = await library.loadForPlay(id);
    const opened = unwrap(Session.from(puzzle, session, { settings: () => settings, seed: () => `seed ${seeds++}` }));
    const table = new PlainTable(opened, summary, { staff, library, book, trace: new Trace() });
    const failed = (error) => failures.push(error);
    table.saver = new GameSaver(puzzle, opened.game, summary, library, { moved() {}, failed });
    table.open();
    return table;
  }
  return { library, records, book, failures, open, saved: () => library.loadSave(firstId) };
}
