import type { TextView } from "../core/characters.ts";
import { holderName } from "../core/high-scores.ts";
import type { Manner, Setup } from "../core/options/setup.ts";
import { attemptLater, describeProblem } from "../core/problem.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { sound, type Values } from "../core/settings.ts";
import type { Staff } from "../core/staff.ts";
import { Trace } from "../core/trace.ts";
import { memoryBackend } from "../store/backend.ts";
import { folderBackend } from "../store/disk/folder.ts";
import { Library } from "../store/library.ts";
import { Store } from "../store/store.ts";
import type { Book } from "../table/umpire.ts";
import { FileBook } from "./book.ts";
import { staffFor } from "./staff.ts";

/** What outlasts a game: the store, the settings, the workers and the trace. */
export class House {
  readonly puzzle: Puzzle;
  readonly view: TextView;
  readonly manner: Manner;
  readonly user: string;
  readonly trace = new Trace();
  readonly staff: Staff = staffFor((error) => this.onFailedSearch?.(error));
  /** What went wrong with files. Each is shown once, and printed again at the end. */
  readonly troubles: string[] = [];
  /** Told of each new trouble. */
  onTrouble: ((text: string) => void) | undefined;
  /** Told of a bug on a thread, which play outlives. */
  onFailedSearch: ((error: unknown) => void) | undefined;
  library = new Library(new Store(folderBackend((text) => this.report(text))));
  settings: Values;
  readonly #chores = new Set<Promise<unknown>>();

  constructor(puzzle: Puzzle, view: TextView, { manner, settings, order }: Setup) {
    this.puzzle = puzzle;
    this.view = view;
    this.manner = manner;
    this.user = holderName(manner.userName ?? "");
    // What a level does not tell of its order, such as its grade, holds for the next one too.
    this.settings = { ...order, ...settings, ...(manner.sound !== undefined && { [sound.key]: manner.sound }) };
  }

  get book(): Book {
    return new FileBook(this);
  }

  /** Reads the stored settings. Where the folder cannot be used, play goes on in memory. */
  async open(): Promise<void> {
    const stored = await attemptLater(() => this.library.store.settings());
    if (stored.ok) this.attend(() => this.library.upgrade(async () => [this.puzzle]));
    await this.close();
    if (stored.ok) this.settings = { ...stored.value[this.puzzle.id], ...this.settings };
    else {
      this.report(`${describeProblem(stored.problem)}, so games and records are not kept (see FIVEFOLD_HOME)`);
      this.library = new Library(new Store(memoryBackend()));
    }
  }

  report(text: string): void {
    if (this.troubles.includes(text)) return;
    this.troubles.push(text);
    this.onTrouble?.(text);
  }

  change(values: Values): void {
    this.settings = { ...this.settings, ...values };
    this.attend(() => this.library.store.changeSettings(this.puzzle.id, values));
  }

  /** Does something with the store, reports a refusal, and has `close` wait for it. */
  attend(work: () => Promise<unknown>): void {
    const chore = attemptLater(work).then((done) => {
      this.#chores.delete(chore);
      if (!done.ok) this.report(describeProblem(done.problem));
    });
    this.#chores.add(chore);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#chores]);
    await this.library.writes.done;
  }
}
