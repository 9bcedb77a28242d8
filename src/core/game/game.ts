import type { Rules, Status } from "../contract/rules.ts";
import { clamp } from "../util/geometry.ts";
import { LIMITS, requireWithin } from "../util/limits.ts";
import { attempt, failure, type Result, success, throwInputError, unwrap } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import { MoveHistory } from "./history.ts";
import { creditsOf, type GameData, type GameRecord, HELP, requireRecordOf, toRecord } from "./record.ts";

/** As much of a puzzle as a game needs. */
interface GamePuzzle<Level, State, Seen> {
  readonly id: string;
  readonly rules: Rules<Level, State, Seen>;
  readonly scoring?: { modeOf?(level: Level): string | undefined };
}

/** The move counts at which undo steps end, led by 0. The present position always ends one. */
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

/** A level plus its moves, with unlimited undo and redo. The game changes; the states that it hands out do not. */
export class Game<Level = unknown, State = unknown, Seen = unknown> {
  /** The time played. The engine has no clock, so whoever runs the game keeps this. */
  elapsedMs: number;
  readonly #puzzle: GamePuzzle<Level, State, Seen>;
  readonly #about: Omit<GameData, "level">;
  readonly #help: Set<string>;
  readonly #ends: number[];
  #level: Level;
  #history: MoveHistory<State>;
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
    this.#adoptCompletedLevel(this.#history.stateAfter(this.#history.moves.length));
  }

  /** Checks the level and replays the moves. */
  static from<Level, State, Seen>(
    puzzle: GamePuzzle<Level, State, Seen>,
    data: GameData,
  ): Result<Game<Level, State, Seen>> {
    return attempt(() => new Game(puzzle, data));
  }

  get level(): Level {
    return this.#level;
  }

  get about(): Omit<GameData, "level"> {
    return this.#about;
  }

  get state(): State {
    return this.#state;
  }

  /** Made once for a position: a frame asks many times, and observing may go over the whole board. */
  get seen(): Seen {
    const state = this.#state;
    if (!this.#observed || this.#observed.state !== state)
      this.#observed = { state, seen: this.#puzzle.rules.observe(state) };
    return this.#observed.seen;
  }

  get status(): Status {
    return this.#puzzle.rules.status(this.#state);
  }

  /** A practice game goes on through a solved position. */
  get isPractice(): boolean {
    return this.#help.has(HELP.practice);
  }

  get isOver(): boolean {
    return this.status !== "playing" && !this.isPractice;
  }

  /** As the puzzle counts them. */
  get moveCount(): number {
    return this.#puzzle.rules.moveCount(this.#state);
  }

  /** How many undo steps lie behind the present position. */
  get step(): number {
    return this.#step;
  }

  /** How many steps there are, the undone ones included. */
  get stepCount(): number {
    return this.#ends.length - 1;
  }

  /** How many moves it holds, the undone ones included. */
  get length(): number {
    return this.#history.moves.length;
  }

  get moves(): string[] {
    return this.movesBetween(0, this.#step);
  }

  movesBetween(fromStep: number, toStep: number): string[] {
    return this.#history.moves.slice(this.#ends[fromStep], this.#ends[toStep]);
  }

  /** The last step that lies within that many moves of the start. */
  stepWithin(moves: number): number {
    return this.#ends.findLastIndex((end) => end <= moves);
  }

  /** How many kinds of help it has had. Help can come without a move, and must be saved like one. */
  get helpCount(): number {
    return this.#help.size;
  }

  hadHelp(kind: string): boolean {
    return this.#help.has(kind);
  }

  noteHelp(kind: string): void {
    this.#help.add(kind);
  }

  /**
   * Makes the moves as one undo step, `apart` as one each, or `joined` to the step before, and returns those that took
   * effect: moves that follow the game's end are left out. An illegal move changes nothing, nor do the ones before it.
   */
  play(moves: readonly string[], { apart = false, joined = false } = {}): Result<string[]> {
    const { rules } = this.#puzzle;
    const made: string[] = [];
    let state = this.#state;
    for (const move of moves) {
      const played = rules.play(state, [move]);
      const ended = rules.status(state) !== "playing" && !this.isPractice;
      // A move that does not count, such as turning a whole ball, is welcome even after the end.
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
    if (made.length > 0) this.#add(made, state, apart, joined && this.#step > 0);
    return success(made);
  }

  undo(): boolean {
    return this.seek(this.#step - 1);
  }

  redo(): boolean {
    return this.seek(this.#step + 1);
  }

  /** Goes to the position after that many steps, or the nearest one. Returns whether anything changed. */
  seek(step: number): boolean {
    const target = clamp(Math.trunc(step) || 0, 0, this.stepCount);
    if (target === this.#step) return false;
    if (this.status === "lost") this.noteHelp(HELP.undoneLoss);
    else if (this.isOver) this.noteHelp(HELP.undoneWin);
    this.#step = target;
    this.#state = this.#history.stateAfter(this.#ends[target]);
    return true;
  }

  record(): GameRecord<Level> {
    const grouped = this.stepCount < this.#history.moves.length;
    return toRecord(this.#puzzle.id, {
      ...this.#about,
      level: this.#level,
      moves: this.moves,
      redo: this.movesBetween(this.#step, this.stepCount),
      steps: grouped ? this.#ends.slice(1).map((end, step) => end - this.#ends[step]) : undefined,
      elapsedMs: Math.round(this.elapsedMs),
      help: [...this.#help],
    });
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

  /** Once a move has completed the level, it stays so: undo must not bring a second draw. */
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
