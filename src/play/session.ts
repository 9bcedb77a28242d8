// A `Session` is the game on one board together with the player's cursor and gesture. It applies an `InputResult` to
// them, and says what has changed. It has no clock, no store and no workers: `PlayController` adds those.

import type { Command, InputContext, InputResult, PointerInput } from "../core/contract/input.ts";
import { deal, dealerFor, type Puzzle } from "../core/contract/puzzle.ts";
import type { Report } from "../core/contract/report.ts";
import { describeInvalidValue, type Setting, type Values } from "../core/contract/settings.ts";
import { Game } from "../core/game/game.ts";
import { helpRevealedBy } from "../core/game/help.ts";
import { DAILY_MODE, type GameData, HELP, type SessionData } from "../core/game/record.ts";
import { withVariants } from "../core/game/variants.ts";
import type { Point } from "../core/util/geometry.ts";
import { type Result, success } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import { levelKeyOf } from "../store/level-key.ts";

interface SessionEnvironment {
  settings(): Values;
  /** Returns a new random seed at each call. */
  seed(): string;
}

/** Moves for a front end to animate. `before` and `after` are the observed positions on either side of them. */
export interface Transition {
  readonly before: unknown;
  readonly after: unknown;
  readonly moves: readonly string[];
  /** Where the animation starts and ends, from 0 (`before`) to 1 (`after`). An undo runs from 1 to 0. */
  readonly progressRange: readonly [number, number];
}

/** What one input has done to the session. */
export interface SessionUpdate {
  /** How the game has changed: by a move, by undo or redo, or by being replaced with another game. */
  readonly change?: "played" | "stepped" | "replaced";
  /** Whether the moves were added to the previous undo step. */
  readonly joined?: boolean;
  readonly transition?: Transition;
  /** Why the input could not be carried out, in words for the player. */
  readonly refusal?: string;
  /** The settings of a requested level that cannot be dealt at once. The caller must have it generated. */
  readonly order?: Values;
}

export class Session {
  readonly puzzle: Puzzle;
  /** The puzzle's own input state, such as the cursor and a gesture in progress. */
  ui: unknown;
  /** A report that an input has put on the board. It lasts until the position changes or the front end dismisses it. */
  report: Report | undefined;
  /** Where the mouse is on the board. A front end updates it if the board moves beneath the mouse. */
  mouseAt: Point | undefined;
  readonly #environment: SessionEnvironment;
  /** What each game lost in a change of the rules, by its level's key. */
  readonly #lostInRuleChange = new Map<string, Pick<GameData, "mode" | "solutions">>();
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
      mouseAt: this.mouseAt,
      settings: this.#environment.settings(),
      moves: () => this.#game.moves,
    };
  }

  /**
   * The size and mode of the next game. They are this level's, and the player's last choice where the level has no
   * value.
   */
  get dealerValues(): Values {
    const { settings, settingsOf } = this.puzzle.menu;
    // A level from a file may have a size that the settings do not allow.
    const valid = (setting: Setting, values: Values) =>
      describeInvalidValue([setting], values) ? undefined : values[setting.key];
    const [own, chosen] = [settingsOf(this.#game.level), this.#environment.settings()];
    return Object.fromEntries(settings.map((one) => [one.key, valid(one, own) ?? one.of(chosen)]));
  }

  /** Returns what a pointer event asks for, and remembers where the mouse is. */
  resolvePointer(pointer: PointerInput): InputResult {
    const result = this.puzzle.input.pointer(pointer, this.inputContext);
    this.mouseAt = pointer.isOutside || pointer.press?.touch ? undefined : pointer.at;
    return result;
  }

  /** Applies the parts of an input that concern the game. The controller and the front end handle the rest. */
  dispatch({
    ui,
    moves,
    actions,
    apart,
    joined,
    replacesLast,
    initialProgress = 0,
    help,
    start,
    variants,
    command,
    report,
  }: InputResult): SessionUpdate {
    this.noteVisibleHelp();
    if (ui !== undefined) this.ui = ui;
    if (report) this.report = report;
    if (start) return this.#start(start);
    if (variants) return this.#changeVariants(variants);
    if (command) return this.#runCommand(command);
    if (actions && !moves?.length) this.#game.recordPointer(actions);
    const update = moves?.length ? this.#play(moves, initialProgress, { apart, joined, replacesLast, actions }) : {};
    if (help && update.change) this.#game.recordHelp(help);
    return update;
  }

  /**
   * Records the second board as help if it is visible, because one look at it reveals what is hidden. Call it when the
   * game is shown, and when the settings change.
   */
  noteVisibleHelp(): void {
    const { view, scoring } = this.puzzle;
    const game = this.#game;
    if (!view.secondBoard?.shown.of(this.#environment.settings()) || game.hadHelp(HELP.secondBoard)) return;
    if (scoring.secretOf?.(game.level) !== undefined) game.recordHelp(HELP.secondBoard);
  }

  newSeed(): string {
    return this.#environment.seed();
  }

  /** Starts a random game with these settings, or returns an `order` if the level needs a generator. */
  deal(values: Values): SessionUpdate {
    const dealer = dealerFor(this.puzzle, values);
    if (!dealer) return { order: values };
    const level = deal(dealer, values, this.newSeed());
    return this.#start(level.ok ? success({ level: level.value }) : level);
  }

  /** Goes to the position after that many undo steps. Only a change of one step is animated. */
  seek(step: number): SessionUpdate {
    const game = this.#game;
    const [from, seen] = [game.step, game.seen];
    if (!game.seek(step)) return {};
    this.#clearGestureAndReport();
    if (Math.abs(game.step - from) > 1) return { change: "stepped" };
    const transition: Transition =
      game.step > from
        ? { before: seen, after: game.seen, moves: game.movesBetween(from, game.step), progressRange: [0, 1] }
        : { before: game.seen, after: seen, moves: game.movesBetween(game.step, from), progressRange: [1, 0] };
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

  #play(
    moves: readonly string[],
    initialProgress: number,
    options: Pick<InputResult, "apart" | "joined" | "replacesLast" | "actions">,
  ): SessionUpdate {
    const game = this.#game;
    const before = game.seen;
    const reopensStep = options.replacesLast && game.undo();
    const kept = reopensStep ? game.movesBetween(game.step, game.step + 1).slice(0, -1) : [];
    const made = game.play([...kept, ...moves], options);
    if (!made.ok) {
      if (reopensStep) game.redo();
      return { refusal: (game.isOver && this.puzzle.input.solvedMessage) || capitalise(made.problem.cause) };
    }
    if (made.value.length === 0) return {};
    this.noteVisibleHelp();
    this.report = undefined;
    return {
      change: "played",
      joined: options.joined,
      transition: { before, after: game.seen, moves: made.value, progressRange: [initialProgress, 1] },
    };
  }

  #restart(): SessionUpdate {
    const { level, about, step, isPractice } = this.#game;
    const deals = this.puzzle.dealer?.dealsOnRestart?.(this.#environment.settings(), about.origin);
    // A daily game is never dealt again, because each day has only one level.
    if (deals && about.mode !== DAILY_MODE) return this.#runCommand("new");
    if (step === 0) return {};
    const help = [...helpRevealedBy(this.#game), ...(isPractice ? [HELP.practice] : [])];
    return this.#start(success({ ...about, level, help }));
  }

  /**
   * The new game keeps the moves, the time and the help. It is not the day's level, or one of a certain grade, until the
   * rules are changed back.
   */
  #changeVariants(values: Values): SessionUpdate {
    const { fivefold: _version, puzzle: _id, mode, solutions, ...game } = this.#game.record();
    const changed = withVariants(this.puzzle, game, values);
    if (changed === game) return {};
    this.#lostInRuleChange.set(levelKeyOf(this.puzzle, game.level), { mode, solutions });
    return this.#start(success({ ...changed, ...this.#lostInRuleChange.get(levelKeyOf(this.puzzle, changed.level)) }));
  }

  #start(data: Result<GameData>): SessionUpdate {
    const game = data.ok ? Game.from(this.puzzle, data.value) : data;
    if (!game.ok) return { refusal: capitalise(game.problem.cause) };
    this.#game = game.value;
    this.noteVisibleHelp();
    this.ui = this.puzzle.input.initialUi;
    this.report = undefined;
    return { change: "replaced" };
  }

  /** Call it when the position changes. A gesture or a report from the old position would be wrong in the new one. */
  #clearGestureAndReport(): void {
    this.ui = this.puzzle.input.cancel(this.ui);
    this.report = undefined;
  }
}
