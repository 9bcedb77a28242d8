import type { Puzzle } from "../core/contract/puzzle.ts";
import { sound, type Values } from "../core/contract/settings.ts";
import type { TextView } from "../core/contract/text-view.ts";
import { holderName } from "../core/game/high-scores.ts";
import { attemptAsync, describeProblem } from "../core/util/result.ts";
import type { DisplayOptions, Setup } from "../core/x11-options/setup.ts";
import { createThreadJobs } from "../jobs/node/spawn.ts";
import { DebugTrace } from "../play/debug-trace.ts";
import type { ScoreStore } from "../play/score-tracker.ts";
import { folderBackend } from "../store/backends/disk/folder.ts";
import { memoryBackend } from "../store/backends/memory.ts";
import { SavedGames } from "../store/saves/saved-games.ts";
import { Store } from "../store/store.ts";
import { FileScoreStore } from "./score-store.ts";

/** What outlasts a game: the store, the settings, the workers and the trace. */
export class TerminalServices {
  readonly puzzle: Puzzle;
  readonly view: TextView;
  readonly display: DisplayOptions;
  readonly user: string;
  readonly trace = new DebugTrace();
  readonly jobs = createThreadJobs((error) => this.onWorkerError?.(error));
  /** What went wrong with files. Each is shown once, and printed again at the end. */
  readonly warnings: string[] = [];
  /** Told of each new trouble. */
  onWarning: ((text: string) => void) | undefined;
  /** Told of a bug on a thread, which play outlives. */
  onWorkerError: ((error: unknown) => void) | undefined;
  savedGames = new SavedGames(new Store(folderBackend((text) => this.warn(text))));
  settings: Values;
  readonly #pendingWork = new Set<Promise<unknown>>();

  constructor(puzzle: Puzzle, view: TextView, { display, settings, order }: Setup) {
    this.puzzle = puzzle;
    this.view = view;
    this.display = display;
    this.user = holderName(display.userName ?? "");
    // What a level does not tell of its order, such as its grade, holds for the next one too.
    this.settings = { ...order, ...settings, ...(display.sound !== undefined && { [sound.key]: display.sound }) };
  }

  get scores(): ScoreStore {
    return new FileScoreStore(this);
  }

  /** Reads the stored settings. Where the folder cannot be used, play goes on in memory. */
  async open(): Promise<void> {
    const stored = await attemptAsync(() => this.savedGames.store.settings());
    if (stored.ok) this.runInBackground(() => this.savedGames.upgrade(async () => [this.puzzle]));
    await this.flush();
    if (stored.ok) this.settings = { ...stored.value[this.puzzle.id], ...this.settings };
    else {
      this.warn(`${describeProblem(stored.problem)}, so games and records are not kept (see FIVEFOLD_HOME)`);
      this.savedGames = new SavedGames(new Store(memoryBackend()));
    }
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

  /** Does something with the store, reports a refusal, and has `close` wait for it. */
  runInBackground(work: () => Promise<unknown>): void {
    const promise = attemptAsync(work).then((done) => {
      this.#pendingWork.delete(promise);
      if (!done.ok) this.warn(describeProblem(done.problem));
    });
    this.#pendingWork.add(promise);
  }

  async flush(): Promise<void> {
    await Promise.allSettled([...this.#pendingWork]);
    await this.savedGames.writes.done;
  }
}
