import type { Stopwatch } from "../core/clock.ts";
import { Coach } from "../core/coach.ts";
import type { Ruling } from "../core/high-scores.ts";
import type { Reaction } from "../core/input.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { HELP } from "../core/record.ts";
import type { Moment } from "../core/remarks.ts";
import type { HighScore } from "../core/scoring.ts";
import { LULL_MS, type Outcome, type Session } from "../core/session.ts";
import type { Values } from "../core/settings.ts";
import type { Staff } from "../core/staff.ts";
import type { Trace } from "../core/trace.ts";
import { capitalise } from "../core/words.ts";
import type { Autosave, Snapshot } from "../store/autosave.ts";
import { type Library, nameOfSave } from "../store/library.ts";
import { randomId, type Summary } from "../store/store.ts";
import { type Book, Umpire } from "./umpire.ts";

/** What outlasts a game. */
export interface Services {
  readonly staff: Staff;
  readonly trace: Trace;
  readonly library: Library;
  readonly book: Book;
}

/** A change of the game, for a front end to show. */
export interface Turn extends Outcome {
  /** Only changes that are not the player's own have one. */
  readonly speed?: number;
  /** A move has just won or lost the game. */
  readonly hasEnded: boolean;
  /** And won it, and neither the solver nor a bot played in it. */
  readonly isOwnWin: boolean;
  readonly isNewLevel: boolean;
}

/** A session with its clock, coach, records and save. A front end extends it with pictures and sound. */
export abstract class BaseTable implements Moment {
  abstract readonly clock: Stopwatch;
  readonly puzzle: Puzzle;
  /** The answer to the player's last action. */
  said: string;
  /** A game without one sets no record either. */
  protected abstract readonly autosave: Autosave | undefined;
  protected readonly umpire: Umpire;
  readonly #session: Session;
  readonly #coach: Coach;
  readonly #services: Services;
  readonly #loaded: Summary;
  #isPaused: boolean;
  #best: number | undefined;
  #savedHelp: number;
  #shownHint: Coach["hint"];

  constructor(session: Session, summary: Summary, services: Services) {
    this.puzzle = session.puzzle;
    this.said = capitalise(session.puzzle.rules.warnings?.(session.game.level)[0] ?? "");
    this.#session = session;
    this.#services = services;
    this.#loaded = summary;
    this.#isPaused = summary.isPaused ?? false;
    this.#best = summary.best;
    this.#savedHelp = session.game.helpCount;
    this.#coach = new Coach(session, services.staff, {
      act: (work, speed) => this.act(work, speed),
      say: (words) => this.say(words),
      changed: () => this.#coachChanged(),
    });
    this.umpire = new Umpire(session, services.book, {
      changed: () => this.redraw(),
      entered: () => this.autosave?.amended(),
    });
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

  get coach(): Coach {
    return this.#coach;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get standing(): readonly HighScore[] {
    return this.umpire.standing;
  }

  get ruling(): Ruling | undefined {
    return this.umpire.ruling;
  }

  /** Where the game came from. A dealt game that has replaced a file's no longer bears the file's name. */
  get source(): Pick<Summary, "title" | "place"> {
    const { title, place } = this.#loaded;
    return { place, title: place || this.session.game.about.origin !== "new" ? title : undefined };
  }

  /** To be called as the game comes on show. */
  open(): void {
    this.#services.trace.opened(this.#session);
    this.wake();
    this.umpire.lookUp();
    this.#coach.observer.look();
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
  react(reaction: Reaction): void {
    const { settings, command, say } = reaction;
    const { trace, library } = this.#services;
    const { place } = this.#loaded;
    trace.asked(reaction);
    if (settings) this.storeSettings(settings);
    if (command === "hint" || command === "solve" || command === "analyse") {
      this.said = "";
      this.#coach.obey(command);
    }
    // In a collection, a new game is its next level rather than a dealt one.
    if (command === "new" && place)
      this.go(() => library.startNewGame(this.puzzle, this.#session.situation.settings, place));
    else this.#fill(this.apply((session) => session.react(reaction), say));
  }

  /** Changes the game for someone other than the player, that many times faster than usual. */
  act(work: (session: Session) => Outcome, speed = 1): Outcome {
    return this.apply(work, undefined, speed);
  }

  /** Starts a game of this size and mode, and remembers them. Returns whether one could be dealt. */
  async deal(values: Values): Promise<boolean> {
    const isDealt = await this.#fill(this.apply((session) => session.deal({ ...session.dealerValues, ...values })));
    if (isDealt) this.storeSettings(values);
    return isDealt;
  }

  /** Lets go of a gesture or a selection. Returns whether there was one. */
  cancelGesture(): boolean {
    const hand = this.puzzle.input.cancel(this.#session.hand);
    if (hand === this.#session.hand) return false;
    this.react({ hand, say: "" });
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
    // Only while the clock runs may a write wait, as whatever stops the clock saves at once.
    const waits = this.clock.isRunning && this.#session.isLong;
    this.autosave?.played(waits ? this.#services.staff.wait(LULL_MS) : undefined);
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
    if (wasRunning) this.autosave?.amended();
  }

  close(): void {
    this.#coach.close();
    this.rest();
  }

  protected apply(work: (session: Session) => Outcome, say?: string, speed?: number): Outcome {
    const session = this.#session;
    const { level, isOver } = session.game;
    this.clock.settle();
    const outcome = work(session);
    this.#services.trace.happened(outcome, session);
    if (outcome.change) this.#changed(outcome, level, isOver, speed);
    this.say(outcome.refusal ?? say ?? (outcome.change || session.report ? "" : this.said));
    return outcome;
  }

  protected snapshot(): Snapshot {
    const { status, moveCount } = this.#session.game;
    const played = { status, moveCount, best: this.#best, isPaused: this.#isPaused, isJudged: this.umpire.isUpToDate };
    return { summary: { ...this.source, ...played }, session: this.#session.data() };
  }

  /** Has the level made that an outcome orders, if any. Returns whether all went well. */
  async #fill({ order, refusal }: Outcome): Promise<boolean> {
    return order ? this.#coach.order(order, randomId()) : !refusal;
  }

  #coachChanged(): void {
    const { hint } = this.#coach;
    if (hint?.moves.length && hint !== this.#shownHint) this.lookAt(hint.moves);
    this.#shownHint = hint;
    this.refresh();
  }

  #changed(outcome: Outcome, levelBefore: unknown, wasOver: boolean, speed?: number): void {
    const { change } = outcome;
    const isNewLevel =
      change === "replaced" && JSON.stringify(this.#session.game.level) !== JSON.stringify(levelBefore);
    if (isNewLevel && this.#loaded.place) this.#moveOut();
    const { game } = this.#session;
    // Turning a whole solved ball is a move, but no second win.
    const hasEnded = change === "played" && game.isOver && !wasOver;
    const isOwnWin = hasEnded && game.status === "won" && !game.hadHelp(HELP.solver) && !game.hadHelp(HELP.bot);
    if (isOwnWin) this.#best = Math.min(this.#best ?? game.moveCount, game.moveCount);
    this.#isPaused = false;
    this.wake();
    this.#coach.noticed(outcome);
    if (change !== "played") this.umpire.withdraw();
    if (change === "replaced") this.umpire.lookUp();
    if (hasEnded && this.autosave) {
      const title = (!this.#loaded.place && game.about.title) || nameOfSave(this.source);
      // The save changes once more when the game has been entered, so whoever opens it must wait for that.
      this.#services.library.writes.add(this.umpire.enter(title));
    }
    this.show({ ...outcome, speed, hasEnded, isOwnWin, isNewLevel });
    this.#savedHelp = game.helpCount;
    this.saveSoon();
  }

  /** A collection's save keeps to its level, so another level goes on in a save of its own. */
  #moveOut(): void {
    const record = this.#session.game.record();
    this.#session.react({ command: "undo" });
    this.go(() => this.#services.library.startGame(this.puzzle, record));
  }
}
