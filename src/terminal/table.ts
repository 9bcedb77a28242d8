import { Stopwatch } from "../core/clock.ts";
import { Coach } from "../core/coach.ts";
import type { Ruling } from "../core/high-scores.ts";
import type { Command, Reaction } from "../core/input.ts";
import { describeProblem, problemOf } from "../core/problem.ts";
import { HELP } from "../core/record.ts";
import type { Moment } from "../core/remarks.ts";
import type { HighScore } from "../core/scoring.ts";
import type { Outcome, Session } from "../core/session.ts";
import type { Values } from "../core/settings.ts";
import { capitalise } from "../core/words.ts";
import { Autosave } from "../store/autosave.ts";
import { nameOfSave } from "../store/library.ts";
import { randomId, type Summary } from "../store/store.ts";
import { type House, sound } from "./house.ts";
import { Stage } from "./stage.ts";

/** A save waits for the disk, which a held key should not do at every step. */
const SAVE_DELAY_MS = 250;

/** What a table needs of the screen that it stands on. */
export interface Host {
  changed(): void;
  /** Goes over to the game of that save. */
  go(save: () => Promise<string | undefined>): void;
  /** Keys that are typed meanwhile are meant for what this brings, so they wait for it. */
  after(work: () => Promise<unknown>): void;
  /** For the parts of a reaction that reach outside the game. */
  serve(reaction: Reaction): void;
  playSound(): void;
}

/** A session in the terminal: it gives the session's outcomes their animation, timing, records and saving. */
export class Table implements Moment {
  readonly session: Session;
  readonly coach: Coach;
  readonly stage: Stage;
  readonly clock: Stopwatch;
  said = "";
  isPaused: boolean;
  standing: readonly HighScore[] = [];
  ruling: Ruling | undefined;
  readonly #house: House;
  readonly #host: Host;
  readonly #loaded: Summary;
  readonly #autosave: Autosave;
  #best: number | undefined;
  #saving: NodeJS.Timeout | undefined;
  #savedHelp: number;
  #shownHint: Coach["hint"];

  constructor(session: Session, summary: Summary, house: House, host: Host) {
    this.session = session;
    this.#house = house;
    this.#host = host;
    this.#loaded = summary;
    this.#best = summary.best;
    this.#savedHelp = session.game.helpCount;
    this.isPaused = summary.isPaused ?? false;
    this.stage = new Stage(session, house.view, house.manner);
    this.clock = new Stopwatch(
      () => session.game,
      () => performance.now(),
    );
    this.coach = new Coach(session, house.staff, {
      act: (work, speed = 1) => this.#apply(work, undefined, speed),
      say: (words) => this.say(words),
      changed: () => this.#coachChanged(),
    });
    this.#autosave = new Autosave(house.library, summary, {
      snapshot: () => {
        const { status, moveCount } = session.game;
        const played = { status, moveCount, best: this.#best, isPaused: this.isPaused };
        return { summary: { ...this.source, ...played }, session: session.data() };
      },
      copied: () => this.say("This game has also been played in another terminal. Both versions are kept."),
      failed: (error) => house.report(`the game could not be saved: ${describeProblem(problemOf(error))}`),
    });
    this.said = capitalise(session.puzzle.rules.warnings?.(session.game.level)[0] ?? "");
    session.noteWhatShows();
    this.#lookUpRecords();
    this.coach.observer.look();
    this.wake();
  }

  /** Where the game came from. A dealt game that has replaced a file's no longer bears the file's name. */
  get source(): Pick<Summary, "title" | "place"> {
    const { title, place } = this.#loaded;
    return { place, title: place || this.session.game.about.origin !== "new" ? title : undefined };
  }

  say(words: string): void {
    this.said = words;
    this.#host.changed();
  }

  /** The board does not scroll after what the mouse has `pointed` at, or it would slip away under it. */
  react(reaction: Reaction, pointed = false): void {
    const { settings, command, say, hand } = reaction;
    this.#house.trace.asked(reaction);
    if (settings) this.change(settings);
    if (command) this.#obey(command);
    if (command === "new" && this.source.place) {
      this.#host.go(() =>
        this.#house.library.startNewGame(this.session.puzzle, this.#house.settings, this.source.place),
      );
      return;
    }
    this.#fill(this.#apply((session) => session.react(reaction), say));
    if (hand && !pointed) this.stage.follow();
    this.#host.serve(reaction);
  }

  change(settings: Values): void {
    this.#house.change(settings);
    this.session.noteWhatShows();
    this.#coachChanged();
  }

  /** Starts a game of this size and mode, and remembers them. */
  deal(values: Values): void {
    const outcome = this.#apply((session) => session.deal({ ...session.dealerValues, ...values }));
    if (!outcome.refusal) this.#house.change(values);
    this.#fill(outcome);
  }

  /** Lets go of a gesture or a selection. Returns whether there was one. */
  cancelGesture(): boolean {
    const hand = this.session.puzzle.input.cancel(this.session.hand);
    if (hand === this.session.hand) return false;
    this.react({ hand, say: "" });
    return true;
  }

  /** Returns whether there was a report to dismiss. */
  dismissReport(): boolean {
    const hadOne = this.session.report !== undefined;
    this.session.report = undefined;
    return hadOne;
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    this.coach.playback?.pause();
    this.wake();
    this.saveSoon();
  }

  /** Runs the clock if the game is under way. */
  wake(): void {
    const { game } = this.session;
    this.clock.settle(game.stepCount > 0 && !game.isOver && !this.isPaused);
  }

  saveSoon(): void {
    this.#saving ??= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  /** Stops the clock, and saves. */
  rest(): void {
    const wasRunning = this.clock.isRunning;
    this.clock.settle(false);
    if (this.#saving) this.#save();
    else if (wasRunning) this.#autosave.timePassed();
  }

  close(): void {
    this.coach.close();
    this.rest();
  }

  #save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    this.#autosave.played();
  }

  #obey(command: Command): void {
    if (command === "hint" || command === "solve" || command === "analyse") {
      this.said = "";
      this.coach.obey(command);
    } else if (command === "sound") {
      this.change({ [sound.key]: !sound.of(this.#house.settings) });
      this.say(`Sound is ${sound.of(this.#house.settings) ? "on" : "off"}`);
    }
  }

  #fill({ order }: Outcome): void {
    if (order) this.coach.order(order, randomId());
  }

  #coachChanged(): void {
    const [{ hint }, { game, puzzle }] = [this.coach, this.session];
    if (hint?.moves.length && hint !== this.#shownHint) this.stage.follow(puzzle.view.siteOf?.(game.seen, hint.moves));
    // Help comes without a move, and quitting must not wipe it out.
    if (game.helpCount > this.#savedHelp) this.saveSoon();
    [this.#shownHint, this.#savedHelp] = [hint, game.helpCount];
    this.#host.changed();
  }

  /** Only changes that are not the player's own have a `speed`. */
  #apply(act: (session: Session) => Outcome, say?: string, speed?: number): Outcome {
    const { session } = this;
    const { level: levelBefore, isOver: wasOver } = session.game;
    this.clock.settle();
    const outcome = act(session);
    this.#house.trace.happened(outcome, session);
    if (outcome.change === "replaced") this.#replaced(levelBefore);
    if (outcome.change) this.#changed(outcome, speed);
    // Turning a whole solved ball is a move, but no second win.
    if (outcome.change === "played" && session.game.isOver && !wasOver) this.#ended();
    this.say(outcome.refusal ?? say ?? (outcome.change || session.report ? "" : this.said));
    return outcome;
  }

  #replaced(levelBefore: unknown): void {
    const { game, puzzle } = this.session;
    if (this.#loaded.place && JSON.stringify(game.level) !== JSON.stringify(levelBefore)) {
      // A collection's save keeps to its level, so another level goes on in a save of its own.
      this.session.react({ command: "undo" });
      this.#host.go(() => this.#house.library.startGame(puzzle, game.record()));
    }
    this.standing = [];
    this.#lookUpRecords();
  }

  #changed(outcome: Outcome, speed?: number): void {
    this.isPaused = false;
    if (outcome.change !== "played") this.ruling = undefined;
    this.wake();
    this.coach.noticed(outcome);
    this.stage.show(outcome.transition, speed);
    if (outcome.transition && speed === undefined && sound.of(this.#house.settings)) this.#host.playSound();
    this.saveSoon();
  }

  #ended(): void {
    const [{ game }, house] = [this.session, this.#house];
    if (game.status === "won" && ![HELP.solver, HELP.bot].some((help) => game.hadHelp(help)))
      this.#best = Math.min(this.#best ?? game.moveCount, game.moveCount);
    house.attend(async () => {
      const ruling = await house.umpire.enter(game, {
        user: house.user,
        at: Date.now(),
        title: nameOfSave(this.source),
      });
      if (game === this.session.game && game.isOver) this.ruling = ruling;
      await this.#readRecords();
    });
  }

  #lookUpRecords(): void {
    this.#house.attend(() => this.#readRecords());
  }

  async #readRecords(): Promise<void> {
    const { game } = this.session;
    const standing = await this.#house.umpire.standing(game);
    if (game === this.session.game) this.standing = standing;
    this.#host.changed();
  }
}
