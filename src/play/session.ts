// A `Session` is the game on one board together with the player's cursor and gesture. It applies an `InputResult` to
// them, and says what has changed. It has no clock, no store and no workers: `PlayController` adds those.

import type { Command, InputContext, InputResult } from "../core/contract/input.ts";
import { deal, dealerFor, type Puzzle } from "../core/contract/puzzle.ts";
import type { Report } from "../core/contract/report.ts";
import { faultIn, type Setting, type Values } from "../core/contract/settings.ts";
import { Game } from "../core/game/game.ts";
import { helpRevealedBy } from "../core/game/help.ts";
import { DAILY_MODE, type GameData, HELP, type SessionData } from "../core/game/record.ts";
import { type Result, success } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";

export interface SessionEnvironment {
  settings(): Values;
  /** A new one at each call. */
  seed(): string;
}

/** Moves for a front end to animate between two positions, from one share of the way to another. */
export interface Transition {
  readonly before: unknown;
  readonly after: unknown;
  readonly moves: readonly string[];
  readonly shares: readonly [number, number];
}

export interface SessionUpdate {
  /** What became of the game, if anything did. */
  readonly change?: "played" | "stepped" | "replaced";
  /** The moves became part of the step before. */
  readonly joined?: boolean;
  readonly transition?: Transition;
  readonly refusal?: string;
  /** A new level was asked for that only a generator can make, to these values. */
  readonly order?: Values;
}

/** One person at one puzzle: applies what their keys and gestures ask for, the same for every front end. */
export class Session {
  readonly puzzle: Puzzle;
  ui: unknown;
  /** The one that a reaction brought. It lasts until the position changes or the front end dismisses it. */
  report: Report | undefined;
  readonly #environment: SessionEnvironment;
  #game: Game;

  private constructor(puzzle: Puzzle, game: Game, environment: SessionEnvironment) {
    this.puzzle = puzzle;
    this.ui = puzzle.input.initialUi;
    this.#environment = environment;
    this.#game = game;
  }

  static from(puzzle: Puzzle, data: SessionData, environment: SessionEnvironment): Result<Session> {
    const game = Game.from(puzzle, data.record);
    return game.ok ? success(new Session(puzzle, game.value, environment)) : game;
  }

  get game(): Game {
    return this.#game;
  }

  get canUndo(): boolean {
    return this.#game.step > 0;
  }

  get canRedo(): boolean {
    return this.#game.step < this.#game.stepCount;
  }

  get inputContext(): InputContext<unknown, unknown> {
    const { seen, isPractice } = this.#game;
    return {
      seen,
      isPractice,
      ui: this.ui,
      settings: this.#environment.settings(),
      moves: () => this.#game.moves,
    };
  }

  /** The size and mode of the next game: this level's, and for what it does not tell, the player's last choice. */
  get dealerValues(): Values {
    const { settings, settingsOf } = this.puzzle.menu;
    // A level from a file may be of a size that cannot be ordered.
    const valid = (setting: Setting, values: Values) => (faultIn([setting], values) ? undefined : values[setting.key]);
    const [own, chosen] = [settingsOf(this.#game.level), this.#environment.settings()];
    return Object.fromEntries(settings.map((one) => [one.key, valid(one, own) ?? one.of(chosen)]));
  }

  /** Applies the parts of a reaction that concern the game. The rest is for the coach and the front end. */
  dispatch({ ui, moves, apart, joined, headStart = 0, help, start, command, report }: InputResult): SessionUpdate {
    this.noteWhatShows();
    if (ui !== undefined) this.ui = ui;
    if (report) this.report = report;
    if (start) return this.#start(start);
    if (command) return this.#runCommand(command);
    const update = moves?.length ? this.#play(moves, headStart, { apart, joined }) : {};
    if (help && update.change) this.#game.noteHelp(help);
    return update;
  }

  /** To be called when the game comes on show or the settings change: one look at the second board is help. */
  noteWhatShows(): void {
    const { view, scoring } = this.puzzle;
    const game = this.#game;
    if (!view.secondBoard?.shown.of(this.#environment.settings()) || game.hadHelp(HELP.secondBoard)) return;
    if (scoring.secretOf?.(game.level) !== undefined) game.noteHelp(HELP.secondBoard);
  }

  newSeed(): string {
    return this.#environment.seed();
  }

  deal(values: Values): SessionUpdate {
    const dealer = dealerFor(this.puzzle, values);
    if (!dealer) return { order: values };
    const level = deal(dealer, values, this.newSeed());
    return this.#start(level.ok ? success({ level: level.value }) : level);
  }

  seek(step: number): SessionUpdate {
    const game = this.#game;
    const [from, seen] = [game.step, game.seen];
    if (!game.seek(step)) return {};
    this.#clearGestureAndReport();
    if (Math.abs(game.step - from) > 1) return { change: "stepped" };
    const transition: Transition =
      game.step > from
        ? { before: seen, after: game.seen, moves: game.movesBetween(from, game.step), shares: [0, 1] }
        : { before: game.seen, after: seen, moves: game.movesBetween(game.step, from), shares: [1, 0] };
    return { change: "stepped", transition };
  }

  #runCommand(command: Command): SessionUpdate {
    const game = this.#game;
    switch (command) {
      case "undo":
        return this.seek(game.step - 1);
      case "redo":
        return this.seek(game.step + 1);
      case "restart":
        return this.#restart();
      case "new":
        return this.deal(this.dealerValues);
      default:
        return {};
    }
  }

  #play(moves: readonly string[], headStart: number, grouping: Pick<InputResult, "apart" | "joined">): SessionUpdate {
    const game = this.#game;
    const before = game.seen;
    const made = game.play(moves, grouping);
    if (!made.ok) return { refusal: (game.isOver && this.puzzle.input.whenSolved) || capitalise(made.problem.cause) };
    if (made.value.length === 0) return {};
    this.noteWhatShows();
    this.report = undefined;
    return {
      change: "played",
      joined: grouping.joined,
      transition: { before, after: game.seen, moves: made.value, shares: [headStart, 1] },
    };
  }

  #restart(): SessionUpdate {
    const { level, about, step, isPractice } = this.#game;
    const deals = this.puzzle.dealer?.dealsOnRestart?.(this.#environment.settings(), about.origin);
    // A day has only the one level.
    if (deals && about.mode !== DAILY_MODE) return this.#runCommand("new");
    if (step === 0) return {};
    const help = [...helpRevealedBy(this.#game), ...(isPractice ? [HELP.practice] : [])];
    return this.#start(success({ ...about, level, help }));
  }

  #start(data: Result<GameData>): SessionUpdate {
    const game = data.ok ? Game.from(this.puzzle, data.value) : data;
    if (!game.ok) return { refusal: capitalise(game.problem.cause) };
    this.#game = game.value;
    this.noteWhatShows();
    this.ui = this.puzzle.input.initialUi;
    this.report = undefined;
    return { change: "replaced" };
  }

  /** A gesture that began in another position would mean something else in this one. */
  #clearGestureAndReport(): void {
    this.ui = this.puzzle.input.cancel(this.ui);
    this.report = undefined;
  }
}
