import type { InputResult } from "../core/contract/input.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { HighScore } from "../core/contract/scoring.ts";
import type { Values } from "../core/contract/settings.ts";
import type { Format } from "../core/files/format.ts";
import type { Game } from "../core/game/game.ts";
import type { ScoreResult } from "../core/game/high-scores.ts";
import type { GameData, GameRecord, Solution } from "../core/game/record.ts";
import { success } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import type { Staff } from "../jobs/runner.ts";
import { nameOfSave, type SavedGames } from "../store/saves/saved-games.ts";
import { isOwnWin, loadBestSolutions, withSolutions } from "../store/scores/best-solutions.ts";
import { randomId, type Summary } from "../store/store.ts";
import { Assistant } from "./assistant.ts";
import type { DebugTrace } from "./debug-trace.ts";
import type { GameSaver } from "./game-saver.ts";
import type { PlayState } from "./messages.ts";
import { type ScoreStore, ScoreTracker } from "./score-tracker.ts";
import { LULL_MS, type Session, type SessionUpdate } from "./session.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** What outlasts a game. */
export interface Services {
  readonly staff: Staff;
  readonly trace: DebugTrace;
  readonly savedGames: SavedGames;
  readonly book: ScoreStore;
}

/** A change of the game, for a front end to show. */
export interface Turn extends SessionUpdate {
  /** Only changes that are not the player's own have one. */
  readonly speed?: number;
  /** A move has just won or lost the game. */
  readonly hasEnded: boolean;
  /** And won it, and neither the solver nor a bot played in it. */
  readonly isOwnWin: boolean;
  readonly isNewLevel: boolean;
}

/** A session with its clock, coach, records and save. A front end extends it with pictures and sound. */
export abstract class BaseTable implements PlayState {
  abstract readonly clock: Stopwatch;
  readonly puzzle: Puzzle;
  /** The answer to the player's last action. */
  said: string;
  /** A game without one sets no record either. */
  protected abstract readonly saver: GameSaver | undefined;
  protected readonly umpire: ScoreTracker;
  readonly #session: Session;
  readonly #coach: Assistant;
  readonly #services: Services;
  readonly #loaded: Summary;
  #isPaused: boolean;
  #bestSolutions: readonly Solution[] = [];
  #savedHelp: number;
  #shownHint: Assistant["hint"];

  constructor(session: Session, summary: Summary, services: Services) {
    this.puzzle = session.puzzle;
    this.said = capitalise(session.puzzle.rules.warnings?.(session.game.level)[0] ?? "");
    this.#session = session;
    this.#services = services;
    this.#loaded = summary;
    this.#isPaused = summary.isPaused ?? false;
    this.#savedHelp = session.game.helpCount;
    this.#coach = new Assistant(session, services.staff, {
      act: (work, speed) => this.act(work, speed),
      say: (words) => this.say(words),
      changed: () => this.#coachChanged(),
    });
    this.umpire = new ScoreTracker(session, services.book, { changed: () => this.redraw() });
  }

  /** Something that the table shows has changed. */
  protected abstract redraw(): void;
  protected abstract show(turn: Turn): void;
  /** Brings into sight moves that the player did not aim. */
  protected abstract lookAt(moves: readonly string[]): void;
  protected abstract storeSettings(values: Values): void;
  /** Goes over to the game of that save. */
  protected abstract go(save: () => Promise<string | undefined>): void;

  get session(): Session {
    return this.#session;
  }

  get assistant(): Assistant {
    return this.#coach;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get standing(): readonly HighScore[] {
    return this.umpire.standing;
  }

  get ruling(): ScoreResult | undefined {
    return this.umpire.ruling;
  }

  /** The file or the collection that the game came from. */
  get source(): Pick<Summary, "title" | "place"> {
    return this.saver?.source ?? this.#loaded;
  }

  /** The game that this one has just replaced, unless that was over. */
  get previous(): Game | undefined {
    const previous = this.saver?.previous;
    return previous?.isOver ? undefined : previous;
  }

  /** The player's own, of the level on the board. */
  get bestSolutions(): readonly Solution[] {
    return this.#bestSolutions;
  }

  /** To be called as the game comes on show. */
  open(): void {
    this.#services.trace.opened(this.#session);
    this.wake();
    this.umpire.lookUp();
    this.#lookUpSolutions();
    this.#coach.analysis.look();
    this.refresh();
  }

  /** To be called when the session, the coach or the settings have been changed from outside. */
  refresh(): void {
    this.#session.noteWhatShows();
    // Help comes without a move, and leaving must not wipe it out.
    const { helpCount } = this.#session.game;
    if (helpCount > this.#savedHelp) this.saveSoon();
    this.#savedHelp = helpCount;
    this.redraw();
  }

  say(words: string): void {
    this.said = words;
    this.refresh();
  }

  /** Files, the clipboard and the sound's switch are left to the front end. */
  dispatch(inputResult: InputResult): void {
    const { settings, command, say } = inputResult;
    const { trace, savedGames } = this.#services;
    const { place } = this.source;
    trace.asked(inputResult);
    if (settings) this.storeSettings(settings);
    if (command === "hint" || command === "solve" || command === "analyse") {
      this.said = "";
      this.#coach.obey(command);
    }
    // In a collection, a new game is its next level rather than a dealt one.
    if (command === "new" && place)
      this.go(() => savedGames.startNewGame(this.puzzle, this.#session.inputContext.settings, place));
    else this.#fill(this.apply((session) => session.dispatch(inputResult), say));
  }

  /** Changes the game for someone other than the player, that many times faster than usual. */
  act(work: (session: Session) => SessionUpdate, speed = 1): SessionUpdate {
    return this.apply(work, undefined, speed);
  }

  /** Puts a game from a file on the board, in a save of its own that bears the file's name. */
  startGame(data: GameData, title: string, say: string): void {
    this.apply((session) => ({ ...session.dispatch({ start: success(data) }), title }), say);
  }

  /** Returns to the game that this one has replaced. */
  goBack(): void {
    const { saver } = this;
    if (saver) this.go(() => saver.goBack());
  }

  /** The game as it is written to a file, with the player's best solutions of its level. */
  recordFor(format: Format): GameRecord {
    return withSolutions(this.#session.game.record(), this.#bestSolutions, format);
  }

  /** Starts a game of this size and mode, and remembers them. Returns whether one could be dealt. */
  async deal(values: Values): Promise<boolean> {
    const isDealt = await this.#fill(this.apply((session) => session.deal({ ...session.dealerValues, ...values })));
    if (isDealt) this.storeSettings(values);
    return isDealt;
  }

  /** Lets go of a gesture or a selection. Returns whether there was one. */
  cancelGesture(): boolean {
    const ui = this.puzzle.input.cancel(this.#session.ui);
    if (ui === this.#session.ui) return false;
    this.dispatch({ ui, say: "" });
    return true;
  }

  /** Returns whether there was a report to dismiss. */
  dismissReport(): boolean {
    if (!this.#session.report) return false;
    this.#session.report = undefined;
    this.redraw();
    return true;
  }

  togglePause(): void {
    this.#isPaused = !this.#isPaused;
    this.#coach.playback?.pause();
    this.wake();
    this.saveSoon();
    this.redraw();
  }

  saveSoon(): void {
    this.saver?.save(this.#isPaused, this.saveDelay());
  }

  /** Runs the clock if the game is under way and in sight. */
  wake(isInSight = true): void {
    const { game } = this.#session;
    this.clock.settle(isInSight && game.stepCount > 0 && !game.isOver && !this.#isPaused);
  }

  /** Stops the clock, and makes the game safe, as it goes out of sight. */
  rest(): void {
    const wasRunning = this.clock.isRunning;
    this.clock.settle(false);
    this.saver?.flush(wasRunning);
  }

  close(): void {
    this.#coach.close();
    this.rest();
  }

  /** What the next save waits for, if anything. Whatever takes the game out of sight saves it at once. */
  protected saveDelay(): Promise<void> | undefined {
    return this.clock.isRunning && this.#session.isLong ? this.#services.staff.wait(LULL_MS) : undefined;
  }

  protected apply(work: (session: Session) => SessionUpdate, say?: string, speed?: number): SessionUpdate {
    const session = this.#session;
    const { level, isOver } = session.game;
    this.clock.settle();
    const outcome = work(session);
    this.#services.trace.happened(outcome, session);
    if (outcome.change) this.#changed(outcome, level, isOver, speed);
    this.say(outcome.refusal ?? say ?? (outcome.change || session.report ? "" : this.said));
    return outcome;
  }

  /** Has the level made that an outcome orders, if any. Returns whether all went well. */
  async #fill({ order, refusal }: SessionUpdate): Promise<boolean> {
    return order ? this.#coach.order(order, randomId()) : !refusal;
  }

  #coachChanged(): void {
    const { hint } = this.#coach;
    if (hint?.moves.length && hint !== this.#shownHint) this.lookAt(hint.moves);
    this.#shownHint = hint;
    this.refresh();
  }

  #changed(outcome: SessionUpdate, levelBefore: unknown, wasOver: boolean, speed?: number): void {
    const { change } = outcome;
    const isNewLevel =
      change === "replaced" && JSON.stringify(this.#session.game.level) !== JSON.stringify(levelBefore);
    const { game } = this.#session;
    if (change === "replaced") this.saver?.replace(game, outcome.title);
    // Turning a whole solved ball is a move, but no second win.
    const hasEnded = change === "played" && game.isOver && !wasOver;
    const hasWon = hasEnded && isOwnWin(game);
    if (hasWon) this.saver?.won();
    this.#isPaused = false;
    this.wake();
    this.#coach.noticed(outcome);
    if (change !== "played") this.umpire.withdraw();
    if (change === "replaced") this.umpire.lookUp();
    if (hasEnded && this.saver) {
      const title = (!this.source.place && game.about.title) || nameOfSave(this.source);
      // The save changes once more when the game has been entered, so whoever opens it must wait for that.
      this.#services.savedGames.writes.add(this.saver.awaitJudging(this.umpire.enter(title)));
    }
    this.show({ ...outcome, speed, hasEnded, isOwnWin: hasWon, isNewLevel });
    this.#savedHelp = game.helpCount;
    this.saveSoon();
    if (hasWon) this.saver?.flush(false);
    if (isNewLevel) this.#bestSolutions = [];
    if (hasWon || isNewLevel) this.#lookUpSolutions();
  }

  async #lookUpSolutions(): Promise<void> {
    const { level } = this.#session.game;
    // A store that cannot be read is reported by the game's next save.
    const find = await loadBestSolutions(this.#services.savedGames, this.puzzle, level).catch(() => undefined);
    const solutions = find?.(this.#session.game.level) ?? [];
    if (solutions.length === 0) return;
    this.#bestSolutions = solutions;
    this.redraw();
  }
}
