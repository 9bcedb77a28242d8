import { effect, signal, untracked } from "@preact/signals";
import { Game } from "../../core/game.ts";
import type { Ruling } from "../../core/high-scores.ts";
import { unwrap } from "../../core/problem.ts";
import { type HighScore, whyUnfair } from "../../core/scoring.ts";
import type { Outcome, Session } from "../../core/session.ts";
import { settingsOf } from "../settings.ts";
import { reportUnstored } from "../storage.ts";
import { recordListeners, records, recordsVersion } from "./book.ts";
import { userName } from "./user.ts";

/** What an umpire needs of its table. */
interface Court {
  /** What to call the level. */
  title(): string | undefined;
  /** Has the game saved, as something about it has changed without a move. */
  save(): void;
}

/** Watches one session for the records: notes what help it has, and enters its games as they end. */
export class Umpire {
  /** The records of the game's level, or of its size and mode, in the order of the puzzle's measures. */
  readonly standing = signal<readonly HighScore[]>([]);
  /** On the game as it has just ended. */
  readonly ruling = signal<Ruling | undefined>(undefined);
  readonly #session: Session;
  readonly #court: Court;
  /** Counts changes of the game, so that a late answer about an earlier position is known for one. */
  #changes = 0;
  #unentered = 0;
  #helpCount: number;

  constructor(session: Session, court: Court) {
    this.#session = session;
    this.#court = court;
    this.#helpCount = session.game.helpCount;
  }

  /** While it is not, the save says so, and the next page enters what this one could not. */
  get isUpToDate(): boolean {
    return this.#unentered === 0;
  }

  /** Follows the settings and the records, until the function that it returns is called. */
  watch(): () => void {
    const stops = [
      effect(() => {
        settingsOf(this.#session.puzzle.id);
        this.#session.noteWhatShows();
        untracked(() => this.saveHelp());
      }),
      effect(() => {
        recordsVersion.value;
        this.#lookUp();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** A hint comes without a move, and a reload must not make the game forget it. */
  saveHelp(): void {
    const { helpCount } = this.#session.game;
    const hasGrown = helpCount > this.#helpCount;
    this.#helpCount = helpCount;
    if (hasGrown) this.#court.save();
  }

  /** To be told of every change of the game. */
  noticed({ change }: Outcome, wasOver: boolean): void {
    const { game } = this.#session;
    this.#helpCount = game.helpCount;
    // Turning a whole solved ball is a move, but no second win.
    if (change === "played" && wasOver) return;
    this.#changes++;
    this.ruling.value = undefined;
    if (change === "replaced") this.#lookUp();
    else if (change === "played" && game.isOver) this.#enter();
  }

  async #lookUp(): Promise<void> {
    const { puzzle, game } = this.#session;
    const standing = await records.standing(puzzle, game).catch(() => []);
    if (game === this.#session.game) this.standing.value = standing;
  }

  async #enter(): Promise<void> {
    const { puzzle } = this.#session;
    // The player may undo while the name is on its way.
    const game = unwrap(Game.from(puzzle, this.#session.game.record()));
    const [changes, at, title] = [this.#changes, Date.now(), this.#court.title()];
    let ruling: Ruling;
    this.#unentered++;
    try {
      ruling = await records.enter(puzzle, game, { user: await userName(), at, title });
      this.#unentered--;
      this.#court.save();
    } catch (error) {
      reportUnstored("The result", error);
      ruling = { set: [], before: [], unfair: whyUnfair(puzzle, game) ?? "it cannot be stored yet" };
    }
    if (changes === this.#changes) this.ruling.value = ruling;
    if (ruling.set.length === 0) return;
    recordsVersion.value++;
    for (const listener of recordListeners) listener(ruling.set);
  }
}
