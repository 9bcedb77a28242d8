// A game in progress: a level, the moves made on it, and unlimited undo and redo. Moves are grouped into undo steps. A
// game also records the help that the player has had, and converts to and from its JSON record.
import type { PointerAction } from "../contract/input.ts";
import type { Rules, Status } from "../contract/rules.ts";
import { clamp } from "../util/geometry.ts";
import { LIMITS, requireWithin } from "../util/limits.ts";
import { attempt, failure, type Result, success, throwInputError, unwrap } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import { MoveHistory } from "./history.ts";
import { creditsOf, type GameData, type GameRecord, HELP, requireRecordOf, type Solution, toRecord } from "./record.ts";
import { Recorder } from "./recording.ts";

/** The parts of a puzzle that a game needs. */
interface GamePuzzle<Level, State, Seen> {
  readonly id: string;
  readonly rules: Rules<Level, State, Seen>;
  readonly scoring?: { modeOf?(level: Level): string | undefined };
}

interface PlayMoveOptions {
  readonly apart?: boolean;
  readonly joined?: boolean;
  readonly actions?: readonly PointerAction[];
}

/** Returns 0, and then the number of moves at the end of each undo step. A step must end at the present position. */
function stepEnds({ moves = [], redo = [], steps }: GameData): number[] {
  const total = moves.length + redo.length;
  const ends = [0];
  for (const size of steps ?? new Array<number>(total).fill(1)) {
    ends.push(ends[ends.length - 1] + requireWithin("an undo step's size", size, 1, LIMITS.moves));
  }
  if (ends.at(-1) !== total || !ends.includes(moves.length))
    throwInputError("the undo steps do not add up to the moves");
  return ends;
}

/**
 * A level and the moves made on it, with unlimited undo and redo. A game is mutable, but the states that it returns
 * never change. Make one with `Game.from`.
 *
 * @example
 * ```ts
 * const game = unwrap(Game.from(sokoban, { level: { rows: ["#####", "#@$.#", "#####"] } }));
 * game.play(["r"]);
 * game.status; // "won"
 * game.undo();
 * ```
 */
export class Game<Level = unknown, State = unknown, Seen = unknown> {
  /** The time played, in milliseconds. The engine has no clock, so the caller must update this. */
  elapsedMs: number;
  readonly #puzzle: GamePuzzle<Level, State, Seen>;
  #about: Omit<GameData, "level">;
  readonly #help: Set<string>;
  readonly #ends: number[];
  #level: Level;
  #history: MoveHistory<State>;
  #recorder: Recorder | undefined;
  #step: number;
  #state: State;
  #observed: { state: State; seen: Seen } | undefined;

  private constructor(puzzle: GamePuzzle<Level, State, Seen>, data: GameData & Partial<GameRecord>) {
    requireRecordOf(puzzle.id, data);
    const { moves = [], redo = [] } = data;
    requireWithin("the number of moves", moves.length + redo.length, 0, LIMITS.moves);
    this.#puzzle = puzzle;
    this.#help = new Set(data.help);
    this.#level = unwrap(puzzle.rules.check(data.level));
    const { origin = "new", solutions, mode = puzzle.scoring?.modeOf?.(this.#level) } = data;
    this.#about = { ...creditsOf(data), origin, solutions, ...(mode && { mode }) };
    this.#history = this.#replay([...moves, ...redo]);
    this.#ends = stepEnds(data);
    this.#step = this.#ends.indexOf(moves.length);
    this.#state = this.#history.stateAfter(moves.length);
    this.elapsedMs = data.elapsedMs ?? 0;
    this.#recorder = data.recording ? new Recorder(data.recording) : undefined;
    this.#adoptCompletedLevel(this.#history.stateAfter(this.#history.moves.length));
  }

  /**
   * Makes a game by checking a level and replaying its moves.
   *
   * @param puzzle - The puzzle that the level belongs to.
   * @param data - A record, or just `{level, moves}`.
   * @returns The game, or the problem with the level or with the first illegal move.
   * @example
   * ```ts
   * const result = Game.from(sokoban, { level, moves: ["r", "u"] });
   * if (!result.ok) console.error(describeProblem(result.problem));
   * ```
   */
  static from<Level, State, Seen>(
    puzzle: GamePuzzle<Level, State, Seen>,
    data: GameData,
  ): Result<Game<Level, State, Seen>> {
    return attempt(() => new Game(puzzle, data));
  }

  /** The level, in its normal form. In Mines, the first click replaces a pending level with its layout. */
  get level(): Level {
    return this.#level;
  }

  /** The game's credits, origin, mode and stored solutions. */
  get about(): Omit<GameData, "level"> {
    return this.#about;
  }

  /** The whole present position, including anything that is hidden. Do not write to its arrays. */
  get state(): State {
    return this.#state;
  }

  /**
   * What a player sees of the present position. It is cached, because computing it may scan the whole board, and it is
   * read many times for each frame.
   */
  get seen(): Seen {
    const state = this.#state;
    if (!this.#observed || this.#observed.state !== state)
      this.#observed = { state, seen: this.#puzzle.rules.observe(state) };
    return this.#observed.seen;
  }

  /** Whether the present position is won, lost or still being played. */
  get status(): Status {
    return this.#puzzle.rules.status(this.#state);
  }

  /** True for a practice game, which does not end when the position is solved. */
  get isPractice(): boolean {
    return this.#help.has(HELP.practice);
  }

  /** True if the game is won or lost, and is not a practice game. */
  get isOver(): boolean {
    return this.status !== "playing" && !this.isPractice;
  }

  /** The number of moves that lead to the present position, as the puzzle counts them. */
  get moveCount(): number {
    return this.#puzzle.rules.moveCount(this.#state);
  }

  /** The number of undo steps before the present position. */
  get step(): number {
    return this.#step;
  }

  /** The number of undo steps, including the undone ones. */
  get stepCount(): number {
    return this.#ends.length - 1;
  }

  /** The number of moves that the game holds, including the undone ones. */
  get length(): number {
    return this.#history.moves.length;
  }

  /** A copy of the moves that lead to the present position. */
  get moves(): string[] {
    return this.movesBetween(0, this.#step);
  }

  /**
   * Lists the moves between two positions of the game.
   *
   * @param fromStep - The number of steps before the earlier position.
   * @param toStep - The number of steps before the later position.
   * @returns The moves, in order.
   */
  movesBetween(fromStep: number, toStep: number): string[] {
    return this.#history.moves.slice(this.#ends[fromStep], this.#ends[toStep]);
  }

  /**
   * Converts a number of moves to a number of steps, rounding down.
   *
   * @param moves - A number of moves from the start.
   * @returns The number of undo steps that end within those moves.
   */
  stepWithin(moves: number): number {
    return this.#ends.findLastIndex((end) => end <= moves);
  }

  /** The number of kinds of help that the game has had. Help can come without a move, and needs saving too. */
  get helpCount(): number {
    return this.#help.size;
  }

  /**
   * Looks up one kind of help.
   *
   * @param kind - A value of a record's `help` list, such as `"hint"`.
   * @returns True if the game has had that help.
   */
  hadHelp(kind: string): boolean {
    return this.#help.has(kind);
  }

  /**
   * Records that the game has had help. Undo does not remove it.
   *
   * @param kind - A value of a record's `help` list, such as `"hint"`.
   */
  recordHelp(kind: string): void {
    this.#help.add(kind);
  }

  /**
   * Replaces the solutions and snapshots that are stored with the game. Undo does not change them.
   *
   * @param solutions - The new value of `about.solutions`.
   */
  storeSolutions(solutions: readonly Solution[]): void {
    this.#about = { ...this.#about, solutions: solutions.length > 0 ? solutions : undefined };
  }

  /**
   * Makes moves as one undo step, and discards any undone moves. If a move is illegal, none of the moves is made.
   *
   * @param moves - The moves, in the puzzle's notation.
   * @param options - `apart` makes each move a step of its own. `joined` adds the moves to the previous step.
   * `actions` tells the recording what the pointer did to make the moves.
   * @returns The moves that took effect, or the problem. Moves after the end of the game are left out.
   * @example
   * ```ts
   * game.play(["r", "r", "u"], { apart: true });
   * game.undo(); // Takes back only "u".
   * ```
   */
  play(
    moves: readonly string[],
    { apart = false, joined = false, actions = [] }: PlayMoveOptions = {},
  ): Result<string[]> {
    const { rules } = this.#puzzle;
    const made: string[] = [];
    let state = this.#state;
    for (const move of moves) {
      const played = rules.play(state, [move]);
      const ended = rules.status(state) !== "playing" && !this.isPractice;
      // A move that is not counted, such as turning a whole ball, is allowed even after the end.
      if (ended && !(played.ok && rules.moveCount(played.value) === rules.moveCount(state))) {
        if (state === this.#state) return failure("the game is over");
        break;
      }
      if (!played.ok) return played;
      if (played.value !== state) made.push(move);
      state = played.value;
    }
    if (this.#ends[this.#step] + made.length > LIMITS.moves) {
      return failure(`a game holds at most ${formatNumber(LIMITS.moves)} moves`);
    }
    if (made.length === 0) this.recordPointer(actions);
    else {
      const recorder = actions.length > 0 ? this.#startRecording() : this.#recorder;
      recorder?.addInput(this.elapsedMs, actions);
      recorder?.addMoves(this.#ends[this.#step], made.length);
      this.#add(made, state, apart, joined && this.#step > 0);
    }
    return success(made);
  }

  /**
   * Adds to the recording what the pointer did without making a move, at the time `elapsedMs`. Not every point of a
   * path is kept, and nothing is kept once the game is over.
   *
   * @param actions - The movements, presses and releases, in board units.
   */
  recordPointer(actions: readonly PointerAction[]): void {
    if (actions.length === 0 || this.isOver) return;
    const recorder = this.#startRecording();
    if (recorder.isWorthKeeping(this.elapsedMs, actions)) recorder.addInput(this.elapsedMs, actions);
  }

  /**
   * Takes back one step.
   *
   * @returns False if there was nothing to undo.
   */
  undo(): boolean {
    return this.seek(this.#step - 1);
  }

  /**
   * Makes the next undone step again.
   *
   * @returns False if there was nothing to redo.
   */
  redo(): boolean {
    return this.seek(this.#step + 1);
  }

  /**
   * Undoes or redoes any number of steps.
   *
   * @param step - The number of steps from the start. A number that is out of range goes to the nearest end.
   * @returns True if the position changed.
   */
  seek(step: number): boolean {
    const target = clamp(Math.trunc(step) || 0, 0, this.stepCount);
    if (target === this.#step) return false;
    if (this.status === "lost") this.recordHelp(HELP.undoneLoss);
    else if (this.isOver) this.recordHelp(HELP.undoneWin);
    this.#step = target;
    this.#state = this.#history.stateAfter(this.#ends[target]);
    return true;
  }

  /**
   * Converts the game to plain JSON.
   *
   * @returns The record, including the undone moves. `Game.from` makes the same game from it.
   */
  record(): GameRecord<Level> {
    const grouped = this.stepCount < this.#history.moves.length;
    return toRecord(this.#puzzle, {
      ...this.#about,
      level: this.#level,
      moves: this.moves,
      redo: this.movesBetween(this.#step, this.stepCount),
      steps: grouped ? this.#ends.slice(1).map((end, step) => end - this.#ends[step]) : undefined,
      elapsedMs: Math.round(this.elapsedMs),
      ...(this.#recorder?.text && { recording: this.#recorder.text }),
      help: [...this.#help],
    });
  }

  /** Returns the recorder. A new one first notes the moves that were made without it. */
  #startRecording(): Recorder {
    if (this.#recorder) return this.#recorder;
    this.#recorder = new Recorder();
    if (this.length > 0) {
      this.#recorder.addInput(this.elapsedMs, []);
      this.#recorder.addMoves(0, this.length);
    }
    return this.#recorder;
  }

  #add(moves: string[], state: State, apart: boolean, joined: boolean): void {
    const before = this.#ends[this.#step];
    this.#history.branch(before, moves);
    this.#ends.length = joined ? this.#step : this.#step + 1;
    for (let count = apart ? 1 : moves.length; count <= moves.length; count++) this.#ends.push(before + count);
    this.#step = this.stepCount;
    this.#state = state;
    this.#adoptCompletedLevel(state);
  }

  /** Keeps the level once a move has completed it, so that undo cannot lead to a second random layout. */
  #adoptCompletedLevel(state: State): void {
    const level = this.#puzzle.rules.levelOf?.(state) ?? this.#level;
    if (level === this.#level) return;
    this.#level = level;
    this.#history = this.#replay(this.#history.moves);
    this.#state = this.#history.stateAfter(this.#ends[this.#step]);
  }

  #replay(moves: readonly string[]): MoveHistory<State> {
    const { rules } = this.#puzzle;
    const history = MoveHistory.of(rules, rules.start(this.#level), moves);
    return history.ok ? history.value : throwInputError(`move ${history.index + 1}: ${history.problem.cause}`);
  }
}
