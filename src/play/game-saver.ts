// Saves the games that are played on one board. One game is one save: a game that replaces another starts a save of its
// own, and the old one stays as it was left.

import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Game } from "../core/game/game.ts";
import { Autosave, type Keeper } from "../store/saves/autosave.ts";
import type { SavedGames } from "../store/saves/saved-games.ts";
import { describeGame, levelKeyOf, newSummary } from "../store/saves/summary.ts";
import { winOf } from "../store/scores/best-solutions.ts";
import type { Win } from "../store/scores/wins.ts";
import type { Summary } from "../store/store.ts";

/** How a front end hears of saving. */
export interface SaveListener extends Pick<Keeper, "failed"> {
  /** The game on the board now lies in the save with this id. It is a copy if another tab has changed the original. */
  moved(id: string, isCopy: boolean): void;
  /** The game is leaving the board, and its last write may not be finished. */
  leaving?(autosave: Autosave): void;
  stored?(autosave: Autosave): void;
}

/** A game with all that its save holds. */
interface OpenSave {
  game: Game;
  source: Pick<Summary, "title" | "place">;
  isPaused: boolean;
  /** How many of its endings the high scores have not taken yet. */
  unjudged: number;
  readonly wins: Win[];
  readonly autosave: Autosave;
}

export class GameSaver {
  readonly #puzzle: Puzzle;
  readonly #savedGames: SavedGames;
  readonly #listener: SaveListener;
  #current: OpenSave;
  #previous: OpenSave | undefined;
  /** How many kinds of help the game had when it replaced the previous one. */
  #helpAtStart = 0;

  constructor(puzzle: Puzzle, game: Game, summary: Summary, savedGames: SavedGames, listener: SaveListener) {
    this.#puzzle = puzzle;
    this.#savedGames = savedGames;
    this.#listener = listener;
    this.#current = this.#open(game, summary);
  }

  get id(): string {
    return this.#current.autosave.id;
  }

  /** The file or the collection that the game came from. */
  get source(): OpenSave["source"] {
    return this.#current.source;
  }

  /** The game that this one replaced, for as long as this one has not been played. */
  get previous(): Game | undefined {
    return this.#current.game.stepCount === 0 ? this.#previous?.game : undefined;
  }

  /** Saves the game. With a `delay`, the write waits for it, or is left to a change that comes sooner. */
  save(isPaused: boolean, delay?: Promise<void>): void {
    this.#current.isPaused = isPaused;
    this.#current.autosave.played(delay);
  }

  /** Writes at once whatever is waiting. `hasTimePassed` says that the game's clock has run since the last change. */
  flush(hasTimePassed: boolean): void {
    const { autosave } = this.#current;
    if (hasTimePassed || autosave.isBehind) autosave.amended();
    this.#listener.leaving?.(autosave);
  }

  /** Notes that the player has just won. The win is stored together with the game's next save. */
  won(): void {
    const { game, source, wins } = this.#current;
    wins.push(winOf(this.#puzzle, game, source.place));
  }

  /** Marks the save until the high scores have taken the game's ending, so that the next start can make up for it. */
  async awaitJudging(isEntered: Promise<boolean>): Promise<void> {
    const save = this.#current;
    save.unjudged++;
    if (!(await isEntered)) return;
    save.unjudged--;
    save.autosave.amended();
  }

  /** Leaves the game in its save, and goes on with another. A game of the same level keeps its title and place. */
  replace(game: Game, title?: string): void {
    const old = this.#current;
    const isSameLevel = levelKeyOf(this.#puzzle, game.level) === levelKeyOf(this.#puzzle, old.game.level);
    const source = isSameLevel && title === undefined ? old.source : { title };
    // A run of new games that nobody plays shares one save, and the way back still leads to the game before them.
    if (this.#isDisposable) Object.assign(old, { game, source });
    else {
      this.flush(old.game.stepCount > 0 && !old.game.isOver);
      this.#previous = old;
      this.#current = this.#open(game, newSummary(this.#puzzle, game, source.title, source.place));
      this.#listener.moved(this.id, false);
    }
    this.#helpAtStart = game.helpCount;
  }

  /** Gives the id of the previous game's save, and removes this one if nothing has happened in it. */
  async goBack(): Promise<string | undefined> {
    const [current, previous, isDisposable] = [this.#current, this.#previous, this.#isDisposable];
    this.flush(false);
    await this.#savedGames.writes.done;
    if (isDisposable) await this.#savedGames.remove(current.autosave.id).catch(this.#listener.failed);
    return previous?.autosave.id;
  }

  get #isDisposable(): boolean {
    return this.previous !== undefined && this.#current.game.helpCount === this.#helpAtStart;
  }

  #open(game: Game, summary: Summary): OpenSave {
    const { title, place, isPaused = false } = summary;
    const autosave = new Autosave(this.#savedGames, summary, {
      snapshot: () => ({
        summary: {
          ...save.source,
          ...describeGame(this.#puzzle, save.game),
          isPaused: save.isPaused,
          isJudged: save.unjudged === 0,
        },
        session: { record: save.game.record() },
        wins: [...save.wins],
      }),
      copied: (id) => save === this.#current && this.#listener.moved(id, true),
      failed: this.#listener.failed,
      stored: () => this.#listener.stored?.(autosave),
    });
    const save: OpenSave = { game, source: { title, place }, isPaused, unjudged: 0, wins: [], autosave };
    return save;
  }
}
