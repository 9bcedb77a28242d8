// The interfaces of a puzzle's skills. A skill is something that a puzzle can work out, such as a solution, a hint or
// a new level. Every skill is optional and is loaded on demand. Callers use skills through `tasks.ts`, usually in a
// worker. A skill calls `throwInputError` for a position that makes no sense, or for settings that cannot be met.

import type { Printer } from "../booklet/contract.ts";
import type { Environment } from "../environment/contract.ts";
import type { GameData } from "../game/record.ts";
import type { VariantChoice } from "../game/variants.ts";
import type { Explanation, TechniqueName } from "../teaching/explanation.ts";
import type { Budget } from "./budget.ts";
import type { Grade } from "./menu.ts";
import type { Figure, Overlay, Report } from "./report.ts";
import type { ScoreFigures } from "./scoring.ts";
import type { Values } from "./settings.ts";

type Awaitable<Value> = Value | Promise<Value>;

/** One use of a technique, within a solution by the human method. */
export interface MethodStep {
  /** The name of the method's stage. */
  readonly stage: string;
  /** The technique's name, as the Learn page has it. */
  readonly technique: string;
  readonly moves: readonly string[];
}

/** What a puzzle's solver returns for one position. `solve` checks it, and returns it as a `Verdict`. */
export interface Answer {
  /**
   * `unsolvable` means that it is proved that there is no solution. `advised` is for a puzzle with hidden information:
   * the moves go as far as the solver can tell without seeing what they uncover, and it is asked again after them.
   */
  readonly status: "solved" | "unsolvable" | "gave-up" | "advised";
  /** The moves, from the given position on. */
  readonly moves: readonly string[];
  /** True if the solution is proved to be the shortest, by the puzzle's own measure. */
  readonly optimal?: boolean;
  /** A clause that says why there is no solution, why the search ended, or what the advice is based on. */
  readonly reason?: string;
  /** If the level has no solution, but is proved to have one under a variant of the rules: the choice of that variant. */
  readonly solvableAs?: VariantChoice;
  /** Measures of the solution other than its number of moves, such as pushes. */
  readonly figures?: readonly Figure[];
  /** The steps of a solution by the human method. Their moves, in order, make up `moves`. */
  readonly steps?: readonly MethodStep[];
}

/** The result of `solve` and `optimise`: a solver's answer, after its moves have been replayed through the rules. */
export interface Verdict extends Omit<Answer, "status"> {
  /** `lost` means that the solver had to guess in a puzzle with hidden information, and its last move lost. */
  readonly status: Answer["status"] | "lost";
  /** The number of moves as the puzzle counts them, which may differ from `moves.length`. */
  readonly moveCount: number;
}

/** The options of `solve`. */
export interface Wishes {
  /** Keep searching until the solution is proved to be the shortest. */
  readonly optimal?: boolean;
  /** Once there is a solution, spend at most a second or two on shortening it. Use this when a person is waiting. */
  readonly quick?: boolean;
  /** The position cannot be played, so the solver will not be asked again. It should give all its advice at once. */
  readonly once?: boolean;
  /** `human` solves by the stages and techniques that the Learn page teaches, and gives `steps`. */
  readonly method?: "human";
}

/** Solves a position whose game has not ended. When the budget runs out, it returns its best answer so far. */
export type Solver<Seen = unknown> = (seen: Seen, budget: Budget, wishes: Wishes) => Awaitable<Answer>;

/** The result of `hint`: the next step, and the reason for it. */
export interface Hint<Plan = unknown> {
  /** The moves of the step. The list is empty if there is no way to go on, or if none was found. */
  readonly moves: readonly string[];
  /** One or two sentences that need no marks, for the terminal, the command line and agents. They may give coordinates. */
  readonly reason: string;
  /** The technique, and the steps in which the app shows the hint. Without it, the app shows `reason`. */
  readonly explanation?: Explanation;
  /** True if it is known that the game can still be won after the step. */
  readonly certain: boolean;
  /** Marks that show the step on the board. */
  readonly overlay: Overlay;
  /** If the level has no solution, but is proved to have one under a variant of the rules: the choice of that variant. */
  readonly solvableAs?: VariantChoice;
  /** Plain data to pass to the next call, so that the next hint continues the same plan. */
  readonly plan?: Plan;
}

/** The options of `hint`. */
export interface HintWishes {
  /** Follow the shortest solution that can be found, even if the puzzle has a human method. */
  readonly shortest?: boolean;
}

/**
 * Gives a hint for a position whose game has not ended. `plan` may come from any earlier position of the same level.
 * With `keepsPlan`, the caller promises to pass the returned plan to the next call. Then even the first hint may rely
 * on later hints to continue it. A plan is only passed back with the same `wishes` as it was made with.
 */
export type Hinter<Seen = unknown, Plan = unknown> = (
  seen: Seen,
  budget: Budget,
  plan?: Plan,
  keepsPlan?: boolean,
  wishes?: HintWishes,
) => Awaitable<Hint<Plan>>;

/** Analyses any position, with a search. The report says which questions the budget was too small to decide. */
export type Analyst<Seen = unknown> = (seen: Seen, budget: Budget) => Awaitable<Report>;

/** Why a game can no longer be won, in words and as marks on the board. */
export interface DeadEndWarning {
  /** A sentence that needs no marks. It may give coordinates. */
  readonly reason: string;
  /** The same for the app, naming what is marked instead of giving coordinates. */
  readonly caption?: string;
  /** The technique that avoids this kind of dead end. */
  readonly technique?: TechniqueName;
  readonly overlay: Overlay;
}

/** Returns a warning only if it is proved that the game cannot be won. It runs after every move, so it must be fast. */
export type DeadEndDetector<Seen = unknown> = (seen: Seen, budget: Budget) => DeadEndWarning | undefined;

/** A move that a review points out, such as a guess. */
export interface NotableMove {
  /** The number of the move, counting from 1. */
  readonly move: number;
  /** What it was, such as "Needless guess". */
  readonly label: string;
  /** A few more words, such as its risk. */
  readonly detail: string;
  readonly isMistake: boolean;
}

/** What the app needs to give a review a panel of its own. */
export interface ReviewDetails {
  /** The keys of the few figures that matter most. */
  readonly headline: readonly string[];
  /** What each figure means, by its key. */
  readonly meanings: Readonly<Record<string, string>>;
  /** The moves that the panel lists, and that the timeline of a replay marks. */
  readonly notableMoves: readonly NotableMove[];
}

/** The result of `review`: a report on a game that has ended. */
export interface Review extends Report {
  /** A solution from the start of the level that is shorter than the player's. */
  readonly better?: readonly string[];
  /** The same as `summary` for the app, naming what is marked instead of giving coordinates. */
  readonly caption?: string;
  /** Why the game was lost, if the reviewer can tell. */
  readonly blame?: "luck" | "mistake";
  /** The technique that would have avoided a mistake. The app links to its lesson. */
  readonly technique?: TechniqueName;
  /** A review with many figures has these details. */
  readonly details?: ReviewDetails;
}

/** Reviews a game that has ended. Unlike the other skills, it also gets what was hidden from the player. */
export type Reviewer<Level = unknown> = (game: GameData<Level>, budget: Budget) => Awaitable<Review>;

/** Shortens a known solution. */
export interface Optimiser<Seen = unknown> {
  /** The measures that it can reduce, such as pushes and moves. The first is the default. */
  readonly measures: readonly string[];
  /** `moves` must solve the position. The answer is always `solved`, and is never worse than those moves. */
  shorten(seen: Seen, moves: readonly string[], measure: string, budget: Budget): Answer;
}

/** The result of `generate`: a new level, and what is known about it. */
export interface Generated<Level = unknown> {
  /** The new level. */
  readonly level: Level;
  /** The difficulty that the generator measured. */
  readonly grade: Grade;
  /** Moves that solve the level. */
  readonly solution?: readonly string[];
  /** The measurements that the grade is based on. */
  readonly figures?: readonly Figure[];
  /** A key that equivalent levels share, such as mirror images. Without it, only equal levels count as duplicates. */
  readonly identity?: string;
}

/**
 * Makes a level. `values` has already been checked against the puzzle's menu. The same values and seed must always
 * give the same level or the same error, so a generator sets its own work limit with `budget.part`.
 */
export type LevelGenerator<Level = unknown> = (
  values: Values,
  seed: string,
  budget: Budget,
) => Awaitable<Generated<Level>>;

/** The functions that load a puzzle's skills. A puzzle leaves out the skills that it does not have. */
export interface Skills<Level = unknown, Seen = unknown> {
  solver?(): Promise<Bivariant<Solver<Seen>>>;
  /** Solves by the method that the puzzle's techniques teach. A `solved` answer has `steps`. */
  humanSolver?(): Promise<Bivariant<Solver<Seen>>>;
  hinter?(): Promise<Bivariant<Hinter<Seen>>>;
  generator?(): Promise<LevelGenerator<Level>>;
  /** A puzzle has an analyst if a search can tell more than `Puzzle.analyse` does. */
  analyst?(): Promise<Bivariant<Analyst<Seen>>>;
  deadEndDetector?(): Promise<Bivariant<DeadEndDetector<Seen>>>;
  reviewer?(): Promise<Bivariant<Reviewer<Level>>>;
  /** Measures an ended game for `scoring.charts`. It leaves out any figure that the budget is too small for. */
  progressFigures?(): Promise<Bivariant<(game: GameData<Level>, budget: Budget) => ScoreFigures>>;
  /** Measures a level, including what is hidden from its player. `analyse` prints that for a level without moves. */
  levelFigures?(): Promise<Bivariant<(level: Level) => Figure[]>>;
  optimiser?(): Promise<Optimiser<Seen>>;
  /** Draws a level and its answer for a booklet. */
  printer?(): Promise<Bivariant<Printer<Level>>>;
  /** The actions, observations and rewards with which agents are trained. */
  environment?(): Promise<Environment<Level, Seen>>;
}

/**
 * The same function type, declared as a method. TypeScript compares a method's parameters bivariantly, which lets a
 * specific puzzle be passed where a `Puzzle` with unknown type arguments is expected.
 */
type Bivariant<Skill extends (...args: never[]) => unknown> = {
  run(...args: Parameters<Skill>): ReturnType<Skill>;
}["run"];
