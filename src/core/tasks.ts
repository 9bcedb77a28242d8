// The skills as callers use them: from a game to a result, with every move replayed before anyone sees it.
import { Budget } from "./budget.ts";
import { finalState } from "./files/format.ts";
import { LIMITS } from "./limits.ts";
import { attemptLater, type Result, refuse } from "./problem.ts";
import type { Puzzle } from "./puzzle.ts";
import type { GameData } from "./record.ts";
import type { Report } from "./report.ts";
import { faultIn, type Values } from "./settings.ts";
import type { Answer, Generated, Hint, Review, Solver, Wishes } from "./skills.ts";
import { figure, listing, quote } from "./words.ts";

/** A solver's answer, or for a puzzle with hidden things, how its game ended. */
export interface Verdict extends Omit<Answer, "status"> {
  readonly status: Answer["status"] | "lost";
}

const stateOf = ({ rules }: Puzzle, game: GameData): unknown => {
  const level = rules.check(game.level);
  return level.ok ? finalState(rules, { ...game, level: level.value }) : refuse(level.problem.cause);
};

function replay({ id, rules }: Puzzle, state: unknown, moves: readonly string[]): unknown {
  const played = rules.play(state, moves);
  if (played.ok) return played.value;
  throw new Error(`${id} made the illegal move ${moves[played.index]}: ${played.problem.cause}`);
}

function requireWin(puzzle: Puzzle, state: unknown, moves: readonly string[]): void {
  if (puzzle.rules.status(replay(puzzle, state, moves)) !== "won")
    throw new Error(`${puzzle.id} gave a false solution`);
}

const lacking = ({ id }: Puzzle, skill: string): never => refuse(`${id} has no ${skill}`);

/** Follows a solver's advice to the game's end. The solver is only ever shown what a player would see. */
async function playOut(
  puzzle: Puzzle,
  start: unknown,
  solver: Solver,
  budget: Budget,
  wishes: Wishes,
): Promise<Verdict> {
  const { rules } = puzzle;
  const moves: string[] = [];
  let state = start;
  while (rules.status(state) === "playing") {
    const answer = await solver(rules.observe(state), budget, wishes);
    if (answer.status === "solved") requireWin(puzzle, state, answer.moves);
    if (answer.status !== "advised" || rules.isOnlyView?.(state))
      return { ...answer, moves: moves.concat(answer.moves) };
    const before = state;
    // One at a time, as a move may end the game or leave the next with nothing to do.
    for (const move of answer.moves) {
      const after = rules.status(state) === "playing" ? replay(puzzle, state, [move]) : state;
      if (after !== state) moves.push(move);
      state = after;
    }
    if (state === before) throw new Error(`${puzzle.id} advised nothing`);
    if (rules.status(state) === "playing" && budget.isSpent) return { status: "gave-up", moves };
  }
  const isWon = rules.status(state) === "won";
  return { status: isWon ? "solved" : "lost", moves, optimal: isWon && moves.length === 0 };
}

/** Solves the position after a game's moves. */
export function solve(puzzle: Puzzle, game: GameData, budget: Budget, wishes: Wishes = {}): Promise<Result<Verdict>> {
  return attemptLater(async () => {
    const solver = (await puzzle.skills.solver?.()) ?? lacking(puzzle, "solver");
    const verdict = await playOut(puzzle, stateOf(puzzle, game), solver, budget, wishes);
    if (verdict.moves.length + (game.moves?.length ?? 0) <= LIMITS.moves) return verdict;
    return { status: "gave-up", moves: [], reason: `a game holds at most ${figure(LIMITS.moves)} moves` };
  });
}

export function hint(puzzle: Puzzle, game: GameData, budget: Budget, plan?: unknown): Promise<Result<Hint>> {
  return attemptLater(async () => {
    const { rules, skills } = puzzle;
    const state = stateOf(puzzle, game);
    const status = rules.status(state);
    if (status !== "playing")
      return { moves: [], reason: `The game is already ${status}.`, certain: true, overlay: [] };
    const hinter = (await skills.hinter?.()) ?? lacking(puzzle, "hints");
    const given = await hinter(rules.observe(state), budget, plan);
    if (!rules.isOnlyView?.(state)) replay(puzzle, state, given.moves);
    return given;
  });
}

/** All that the engine knows of the position after a game's moves. */
export function analyse(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<Report>> {
  return attemptLater(async () => {
    const analyst = (await puzzle.skills.analyst?.()) ?? puzzle.analyse ?? lacking(puzzle, "analysis");
    return analyst(puzzle.rules.observe(stateOf(puzzle, game)), budget);
  });
}

/** Looks back on a game that has ended. */
export function review(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<Review>> {
  return attemptLater(async () => {
    const reviewer = (await puzzle.skills.reviewer?.()) ?? lacking(puzzle, "review");
    if (puzzle.rules.status(stateOf(puzzle, game)) === "playing") refuse("the game has not ended");
    const found = await reviewer(game, budget);
    if (found.better) requireWin(puzzle, stateOf(puzzle, { level: game.level }), found.better);
    return found;
  });
}

/** Shortens a won game's moves. */
export function optimise(puzzle: Puzzle, game: GameData, budget: Budget, measure?: string): Promise<Result<Answer>> {
  return attemptLater(async () => {
    const optimiser = (await puzzle.skills.optimiser?.()) ?? lacking(puzzle, "optimiser");
    const { measures } = optimiser;
    if (measure && !measures.includes(measure)) refuse(`shorten by ${listing(measures, "or")}, not ${quote(measure)}`);
    if (puzzle.rules.status(stateOf(puzzle, game)) !== "won") refuse("the moves do not solve the level");
    const start = stateOf(puzzle, { level: game.level });
    const answer = optimiser.shorten(puzzle.rules.observe(start), game.moves ?? [], measure ?? measures[0], budget);
    requireWin(puzzle, start, answer.moves);
    return answer;
  });
}

/** The same values and seed always give the same level. */
export function generate<Level>(
  puzzle: Puzzle<Level>,
  values: Values,
  seed: string,
  budget = new Budget(),
): Promise<Result<Generated<Level>>> {
  return attemptLater(async () => {
    const fault = faultIn(puzzle.menu.settings, values);
    if (fault) refuse(fault);
    const generator = (await puzzle.skills.generator?.()) ?? lacking(puzzle, "generator");
    const generated = await generator(values, seed, budget);
    const start = stateOf(puzzle, generated);
    if (generated.solution) requireWin(puzzle, start, generated.solution);
    return generated;
  });
}
