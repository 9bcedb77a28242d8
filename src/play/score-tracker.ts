import { type HighScore, whyUnfair } from "../core/contract/scoring.ts";
import { Game } from "../core/game/game.ts";
import type { Player, ScoreResult } from "../core/game/high-scores.ts";
import { unwrap } from "../core/util/result.ts";
import type { Session } from "./session.ts";

/** Where a front end keeps a puzzle's records. */
export interface ScoreStore {
  standing(game: Game): Promise<readonly HighScore[]>;
  enter(game: Game, occasion: Omit<Player, "user">): Promise<ScoreResult>;
  /** Sees work with the book through, and tells the player if it fails. */
  attend(work: () => Promise<unknown>): void;
}

/** What an umpire tells its table. */
interface Court {
  changed(): void;
}

/** Enters one session's games in the book as they end, and knows the records that they are up against. */
export class ScoreTracker {
  /** The records of the game's level, or of its size and mode, in the order of the puzzle's measures. */
  standing: readonly HighScore[] = [];
  /** On the game as it has just ended. */
  ruling: ScoreResult | undefined;
  readonly #session: Session;
  readonly #book: ScoreStore;
  readonly #court: Court;
  /** Counts rulings that were withdrawn, so that a late one on an earlier position is known for one. */
  #withdrawn = 0;

  constructor(session: Session, book: ScoreStore, court: Court) {
    this.#session = session;
    this.#book = book;
    this.#court = court;
  }

  lookUp(): void {
    this.#book.attend(() => this.#readStanding());
  }

  /** The game has left the end that was ruled on. */
  withdraw(): void {
    this.#withdrawn++;
    this.ruling = undefined;
  }

  /** For a game that a move has just ended, and what to call its level. Tells whether the book has taken it. */
  enter(title: string | undefined): Promise<boolean> {
    const { puzzle } = this.#session;
    // The player may undo before the book is ready.
    const game = unwrap(Game.from(puzzle, this.#session.game.record()));
    const withdrawn = this.#withdrawn;
    const rule = async () => {
      let ruling: ScoreResult = { set: [], before: [], unfair: whyUnfair(puzzle, game) ?? "it cannot be stored yet" };
      try {
        ruling = await this.#book.enter(game, { at: Date.now(), title });
      } finally {
        if (withdrawn === this.#withdrawn) this.ruling = ruling;
        this.#court.changed();
      }
    };
    const ruled = rule();
    this.#book.attend(() => ruled.then(() => this.#readStanding()));
    return ruled.then(
      () => true,
      () => false,
    );
  }

  async #readStanding(): Promise<void> {
    const { game } = this.#session;
    const standing = await this.#book.standing(game);
    if (game !== this.#session.game || standing.length + this.standing.length === 0) return;
    this.standing = standing;
    this.#court.changed();
  }
}
