// Saves the games that are played on one board, by listening to the controller's events. Each game has its own save: a
// game that replaces another gets a new save, and the old save stays as it was.
import type { Game } from "../core/game/game.ts";
import type { Solution } from "../core/game/record.ts";
import { levelKeyOf } from "../store/level-key.ts";
import type { SavedGame, SaveSummary, TimePlayed, Win } from "../store/row-types.ts";
import { Autosave } from "../store/saves/autosave.ts";
import { describeGame, newSummary, nextSaveTime } from "../store/saves/new-summary.ts";
import type { SavedGames } from "../store/saves/saved-games.ts";
import { winOf } from "../store/scores/best-solutions.ts";
import { loadBestSolutions } from "../store/scores/load-best-solutions.ts";
import type { PlayContext, PlayEvent } from "./events.ts";
import { IDLE_MS, isLongGame } from "./long-games.ts";

/** The file or the collection that a game came from. */
export type GameSource = Pick<SaveSummary, "title" | "place">;

export interface SaveOptions {
  readonly savedGames: SavedGames;
  /** The summary of the save that the game was loaded from. */
  readonly summary: SaveSummary;
  /** Writes at most once in this many milliseconds. It is for a store that is slow, such as a disk. */
  readonly intervalMs?: number;
}

type ReplacedEvent = Extract<PlayEvent, { type: "replaced" }>;

/** A game with all that its save holds. */
interface OpenSave {
  game: Game;
  source: GameSource;
  isPaused: boolean;
  /** When it was last played. A game that has only been looked at has no such time, and does not become the latest. */
  playedAt?: number;
  /** How many of its wins and losses are not yet entered in the high scores. The app catches up at its next start. */
  unscored: number;
  readonly wins: Win[];
  readonly autosave: Autosave<SavedGame>;
  /**
   * Stores the time of a game that was opened but not played. This creates no new version, so it never causes a copy.
   */
  readonly timeAutosave: Autosave<TimePlayed>;
}

export class GameSaver {
  /** The player's own best solutions of the level on the board. */
  bestSolutions: readonly Solution[] = [];
  readonly #context: PlayContext;
  readonly #options: SaveOptions;
  #current: OpenSave;
  #previous: OpenSave | undefined;
  /** How many kinds of help the game had when it came on the board, and when it was last saved. */
  #helpAtStart = 0;
  #helpSaved: number;
  /** The game's solutions and snapshots when it came on the board, and when it was last saved. */
  #solutionsAtStart: readonly Solution[] | undefined;
  #solutionsSaved: readonly Solution[] | undefined;
  /** The source of each game that a change of the rules has replaced, by its level's key. */
  readonly #sourcesBeforeRuleChange = new Map<string, GameSource>();
  #hasChanged = false;
  #interval: Promise<void> | undefined;

  constructor(context: PlayContext, options: SaveOptions) {
    const { game } = context.session;
    this.#context = context;
    this.#options = options;
    this.#current = this.#open(game, options.summary);
    this.#helpSaved = game.helpCount;
    this.#solutionsSaved = game.about.solutions;
    context.subscribe((event) => this.#onEvent(event));
    this.#loadBestSolutions();
  }

  /** The id of the save that holds the game. */
  get id(): string {
    return this.#current.autosave.id;
  }

  get source(): GameSource {
    return this.#current.source;
  }

  /** The game that this one replaced, for as long as this one has not been played. */
  get previous(): Game | undefined {
    return this.#current.game.stepCount === 0 ? this.#previous?.game : undefined;
  }

  /** Saves the game, which makes it the latest one. */
  save(): void {
    const save = this.#current;
    [save.isPaused, save.playedAt] = [this.#context.isPaused(), nextSaveTime()];
    [this.#hasChanged, this.#helpSaved] = [false, save.game.helpCount];
    this.#solutionsSaved = save.game.about.solutions;
    save.autosave.changed(this.#delay());
  }

  /** Returns the id of the previous game's save, and removes this one if nothing has happened in it. */
  async goBack(): Promise<string | undefined> {
    const { savedGames } = this.#options;
    const [current, previous, isDisposable] = [this.#current, this.#previous, this.#isDisposable];
    this.#flush(current, false);
    await savedGames.writes.done;
    if (isDisposable) await savedGames.removeOwn(current.autosave).catch(this.#onFailure);
    return previous?.autosave.id;
  }

  /** Returns the id of a save of the collection's next level, or of a new game if there is no collection. */
  openNext(): Promise<string | undefined> {
    const { puzzle, inputContext } = this.#context.session;
    return this.#options.savedGames.startNewGame(puzzle, inputContext.settings, this.source.place);
  }

  #onEvent(event: PlayEvent): void {
    const save = this.#current;
    if (event.type === "moved" || event.type === "replaced" || event.type === "paused") this.#hasChanged = true;
    if (event.type === "replaced") this.#replace(event);
    // The win is stored in one transaction with the game's next save.
    if (event.type === "ended" && event.isOwnWin) {
      save.wins.push(winOf(this.#context.session.puzzle, save.game, save.source.place));
      queueMicrotask(() => this.#loadBestSolutions());
    }
    // The save changes once more when the game has been entered in the high scores, so whoever opens it again must wait
    // for that.
    if (event.type === "scoring") this.#options.savedGames.writes.add(this.#awaitScoring(save, event.isEntered));
    if (event.type === "suspended") this.#flush(save, event.wasClockRunning);
    // The player can get help or store a snapshot without making a move, and that must be saved too.
    const hasMore = save.game.helpCount > this.#helpSaved || save.game.about.solutions !== this.#solutionsSaved;
    if (event.type === "changed" && (this.#hasChanged || hasMore)) this.save();
  }

  /** Returns the delay before the next write, if any. A game that has ended has none, and `#flush` skips the delay. */
  #delay(): Promise<void> | undefined {
    const { session, clock, sleep } = this.#context;
    const { intervalMs } = this.#options;
    if (session.game.isOver) return undefined;
    if (!intervalMs) return clock.isRunning && isLongGame(session.game) ? sleep(IDLE_MS) : undefined;
    this.#interval ??= sleep(intervalMs).then(() => {
      this.#interval = undefined;
    });
    return this.#interval;
  }

  /** Writes at once whatever is waiting, and the time played if the clock has run since the last change. */
  #flush({ playedAt, autosave, timeAutosave }: OpenSave, hasClockRun: boolean): void {
    const writer = playedAt === undefined ? timeAutosave : autosave;
    if (hasClockRun) writer.changed();
    writer.flush();
  }

  async #awaitScoring(save: OpenSave, isEntered: Promise<boolean>): Promise<void> {
    save.unscored++;
    if (!(await isEntered)) return;
    save.unscored--;
    save.autosave.changed();
  }

  /**
   * Returns the source of the game that has just replaced the current save's. A new game of the same level keeps the
   * title and the place. Under other rules it keeps only the title, and gets the place back when the rules are changed back.
   */
  #sourceAfter({ title, isRuleChange }: ReplacedEvent): GameSource {
    const { puzzle, game } = this.#context.session;
    const { source } = this.#current;
    const [oldKey, newKey] = [this.#current.game, game].map(({ level }) => levelKeyOf(puzzle, level));
    if (!isRuleChange) return newKey === oldKey && title === undefined ? source : { title };
    this.#sourcesBeforeRuleChange.set(oldKey, source);
    return this.#sourcesBeforeRuleChange.get(newKey) ?? { title: source.title };
  }

  /** Leaves the old game in its save, and gives the new game one. */
  #replace(event: ReplacedEvent): void {
    const { puzzle, game } = this.#context.session;
    const old = this.#current;
    const source = this.#sourceAfter(event);
    // Consecutive new games that are not played reuse one save, so `goBack` still returns to the game before them.
    if (this.#isDisposable) Object.assign(old, { game, source });
    else {
      this.#flush(old, old.game.stepCount > 0 && !old.game.isOver);
      this.#previous = old;
      this.#current = this.#open(game, newSummary(puzzle, game, source.title, source.place));
      this.#context.emit({ type: "saved-as", id: this.id, isCopy: false });
    }
    this.#helpAtStart = game.helpCount;
    this.#solutionsAtStart = game.about.solutions;
    if (!event.isNewLevel) return;
    this.bestSolutions = [];
    this.#loadBestSolutions();
  }

  get #isDisposable(): boolean {
    const { helpCount, about } = this.#current.game;
    return this.previous !== undefined && helpCount === this.#helpAtStart && about.solutions === this.#solutionsAtStart;
  }

  async #loadBestSolutions(): Promise<void> {
    const { session, emit } = this.#context;
    const loading = loadBestSolutions(this.#options.savedGames, session.puzzle, session.game.level);
    // A store that cannot be read is reported by the game's next save.
    const solutions = (await loading.catch(() => undefined))?.(session.game.level) ?? [];
    if (solutions.length === 0) return;
    this.bestSolutions = solutions;
    emit({ type: "changed" });
  }

  readonly #onFailure = (error: unknown): void => this.#context.emit({ type: "save-failed", error });

  #open(game: Game, { id, stamp, savedAt, title, place, isPaused = false }: SaveSummary): OpenSave {
    const { puzzle } = this.#context.session;
    const { games, times } = this.#options.savedGames;
    const autosave = new Autosave(games, {
      loaded: { id, stamp },
      snapshot: (version) => ({
        summary: {
          id: version.id,
          puzzle: puzzle.id,
          ...save.source,
          ...describeGame(puzzle, save.game),
          isPaused: save.isPaused,
          isJudged: save.unscored === 0,
          savedAt: save.playedAt ?? savedAt,
          stamp: version.stamp,
        },
        session: { record: save.game.record() },
        basedOn: version.basedOn,
        wins: [...save.wins],
      }),
      onCopy: (copy) => save === this.#current && this.#context.emit({ type: "saved-as", id: copy, isCopy: true }),
      onFailure: this.#onFailure,
    });
    const timeAutosave = new Autosave(times, {
      loaded: { id, stamp },
      snapshot: () => ({ id, stamp, elapsedMs: Math.round(game.elapsedMs) }),
      onFailure: this.#onFailure,
    });
    const save: OpenSave = { game, source: { title, place }, isPaused, unscored: 0, wins: [], autosave, timeAutosave };
    return save;
  }
}
