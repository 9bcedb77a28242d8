// The things that all games of one run in the terminal share: the store, the settings, the workers, the debug trace,
// and the warnings about files.
import type { Puzzle } from "../core/contract/puzzle.ts";
import { sound, type Values } from "../core/contract/settings.ts";
import type { TextView } from "../core/contract/text-view.ts";
import { holderName } from "../core/game/high-scores.ts";
import { attemptAsync, describeProblem } from "../core/util/result.ts";
import type { DisplayOptions, PlaySetup } from "../core/x11-options/setup.ts";
import { createThreadJobs } from "../jobs/node/spawn.ts";
import { DebugTrace } from "../play/debug-trace.ts";
import type { ScoreStore } from "../play/score-tracker.ts";
import { folderBackend } from "../store/backends/disk/folder.ts";
import { memoryBackend } from "../store/backends/memory.ts";
import { SavedGames } from "../store/saves/saved-games.ts";
import { Store } from "../store/store.ts";
import { FileScoreStore } from "./score-store.ts";

export class TerminalServices {
  readonly puzzle: Puzzle;
  readonly view: TextView;
  readonly display: DisplayOptions;
  readonly user: string;
  readonly trace = new DebugTrace();
  readonly jobs = createThreadJobs((error) => this.onWorkerError?.(error));
  /** The problems that play has continued after. Each is shown once, and is printed again when the program ends. */
  readonly warnings: string[] = [];
  /** Called with each new warning. */
  onWarning: ((text: string) => void) | undefined;
  /** Called when a worker thread fails because of a bug. Play continues. */
  onWorkerError: ((error: unknown) => void) | undefined;
  savedGames = new SavedGames(new Store(folderBackend((text) => this.warn(text))));
  settings: Values;
  readonly #pendingWork = new Set<Promise<unknown>>();

  constructor(puzzle: Puzzle, view: TextView, { display, settings, order }: PlaySetup) {
    this.puzzle = puzzle;
    this.view = view;
    this.display = display;
    this.user = holderName(display.userName ?? "");
    // The options for the first level, such as its grade, also apply to later levels. They are kept here because a
    // level does not record them all.
    this.settings = { ...order, ...settings, ...(display.sound !== undefined && { [sound.key]: display.sound }) };
  }

  get scores(): ScoreStore {
    return new FileScoreStore(this);
  }

  /** Reads the stored settings. If the store's folder cannot be used, games are kept in memory instead. */
  async open(): Promise<void> {
    const stored = await attemptAsync(() => this.savedGames.store.settings());
    if (stored.ok) this.runInBackground(() => this.savedGames.upgrade(async () => [this.puzzle]));
    await this.flush();
    if (stored.ok) this.settings = { ...stored.value[this.puzzle.id], ...this.settings };
    else {
      this.warn(`${describeProblem(stored.problem)}, so games and records are not kept (see FIVEFOLD_HOME)`);
      this.savedGames = new SavedGames(new Store(memoryBackend()));
    }
    this.savedGames.playerName = () => this.user;
  }

  warn(text: string): void {
    if (this.warnings.includes(text)) return;
    this.warnings.push(text);
    this.onWarning?.(text);
  }

  changeSettings(values: Values): void {
    this.settings = { ...this.settings, ...values };
    this.runInBackground(() => this.savedGames.store.changeSettings(this.puzzle.id, values));
  }

  /** Runs work on the store that nobody awaits. A failure becomes a warning, and `flush` waits for the work. */
  runInBackground(work: () => Promise<unknown>): void {
    const promise = attemptAsync(work).then((done) => {
      this.#pendingWork.delete(promise);
      if (!done.ok) this.warn(describeProblem(done.problem));
    });
    this.#pendingWork.add(promise);
  }

  /** Waits until the background work and all writes have finished. */
  async flush(): Promise<void> {
    await Promise.allSettled([...this.#pendingWork]);
    await this.savedGames.writes.done;
  }
}
