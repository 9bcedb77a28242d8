// What a puzzle can work out. Each skill is loaded on demand, and front ends run it in a worker through `tasks.ts`.
// A skill that is given a position which makes no sense, or settings that cannot be met, calls `refuse`.

import type { GameData } from "../game/record.ts";
import type { Budget } from "./budget.ts";
import type { Grade } from "./menu.ts";
import type { Figure, Overlay, Report } from "./report.ts";
import type { Values } from "./settings.ts";

type Awaitable<Value> = Value | Promise<Value>;

export interface Answer {
  /**
   * `unsolvable` is proved. `advised` is for a puzzle with hidden things: the moves go as far as can be told without
   * seeing what they uncover, and the solver is asked again after them.
   */
  readonly status: "solved" | "unsolvable" | "gave-up" | "advised";
  readonly moves: readonly string[];
  /** Proved to be the shortest, by the puzzle's own measure. */
  readonly optimal?: boolean;
  /** Why there is no solution or why the search ended, as a clause; or what advice rests on. */
  readonly reason?: string;
  /** Measures besides the number of moves. */
  readonly figures?: readonly Figure[];
}

export interface Wishes {
  /** Go on until the answer is proved the shortest. */
  readonly optimal?: boolean;
  /** Someone is waiting: having an answer, spend no more than a second or two's work on shortening it. */
  readonly quick?: boolean;
  /** The position cannot be played on, so the solver will not be asked again: advice should leave nothing out. */
  readonly once?: boolean;
}

/** Gets a position that is still being played. When the budget ends, it returns its best answer so far. */
export type Solver<Seen = unknown> = (seen: Seen, budget: Budget, wishes: Wishes) => Awaitable<Answer>;

export interface Hint<Plan = unknown> {
  /** The next step. None when there is no way on, or none was found. */
  readonly moves: readonly string[];
  /** A sentence or two. */
  readonly reason: string;
  /** The step is known to keep the game winnable. */
  readonly certain: boolean;
  readonly overlay: Overlay;
  /** Plain data to hand back, so that the next hint goes on with the same plan. */
  readonly plan?: Plan;
}

/**
 * Gets a position that is still being played. The plan may be of any earlier position of the same level. With
 * `keepsPlan` the caller promises to hand the next one back, so even a first hint need not stand by itself.
 */
export type Hinter<Seen = unknown, Plan = unknown> = (
  seen: Seen,
  budget: Budget,
  plan?: Plan,
  keepsPlan?: boolean,
) => Awaitable<Hint<Plan>>;

/** Gets any position. What it could not settle within the budget, it says so of. */
export type Analyst<Seen = unknown> = (seen: Seen, budget: Budget) => Awaitable<Report>;

export interface DeadEndWarning {
  readonly reason: string;
  readonly overlay: Overlay;
}

/** Run after every move, so it is quick. It raises an alarm only when the game is proved to be past winning. */
export type DeadEndDetector<Seen = unknown> = (seen: Seen, budget: Budget) => DeadEndWarning | undefined;

export interface Review extends Report {
  /** A shorter way than the player's, from the start. */
  readonly better?: readonly string[];
  /** For a lost game, where that can be told. */
  readonly blame?: "luck" | "mistake";
}

/** Looks back on a game that has ended. Nothing is hidden from it. */
export type Reviewer<Level = unknown> = (game: GameData<Level>, budget: Budget) => Awaitable<Review>;

export interface Optimiser<Seen = unknown> {
  /** What a solution can be shortened by. The first is the usual one. */
  readonly measures: readonly string[];
  /** The moves solve the position. The answer is `solved`, and never worse. */
  shorten(seen: Seen, moves: readonly string[], measure: string, budget: Budget): Answer;
}

export interface Generated<Level = unknown> {
  readonly level: Level;
  /** As measured. */
  readonly grade: Grade;
  readonly solution?: readonly string[];
  /** What the grade rests on. */
  readonly figures?: readonly Figure[];
  /** The same for levels that are twins, such as mirror images. Without it, only equal levels are. */
  readonly identity?: string;
}

/**
 * The values are valid for the puzzle's menu. The same values and seed always give the same level or the same refusal,
 * so a generator sets its own limit of work, by `budget.part`.
 */
export type Generator<Level = unknown> = (values: Values, seed: string, budget: Budget) => Awaitable<Generated<Level>>;

/** Each loads a skill. */
export interface Skills<Level = unknown, Seen = unknown> {
  solver(): Promise<Method<Solver<Seen>>>;
  hinter(): Promise<Method<Hinter<Seen>>>;
  generator(): Promise<Generator<Level>>;
  /** For a puzzle whose `analyse` at a glance does not tell all. */
  analyst?(): Promise<Method<Analyst<Seen>>>;
  deadEndDetector?(): Promise<Method<DeadEndDetector<Seen>>>;
  reviewer?(): Promise<Method<Reviewer<Level>>>;
  optimiser?(): Promise<Optimiser<Seen>>;
}

/** A function compared as methods are, so that any one puzzle can stand where a puzzle of unknown types is wanted. */
type Method<Work extends (...given: never[]) => unknown> = {
  run(...given: Parameters<Work>): ReturnType<Work>;
}["run"];
