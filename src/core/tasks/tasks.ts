// The tasks that run a puzzle's skills: `solve`, `hint`, `analyse`, `generate` and the others. A task loads the skill,
// calls it, and replays its moves through the rules before returning them. Bad input, or a skill that the puzzle
// lacks, gives a failed `Result`. A skill that makes an illegal move has a bug, so that throws.
import { Budget } from "../contract/budget.ts";
import { throwMissing } from "../contract/features.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { Report } from "../contract/report.ts";
import { describeInvalidValue, type Values } from "../contract/settings.ts";
import type {
  DeadEndWarning,
  Generated,
  Hint,
  HintWishes,
  Review,
  Solver,
  Verdict,
  Wishes,
} from "../contract/skills.ts";
import type { DraftReport } from "../editor/contract.ts";
import { finalState } from "../files/format.ts";
import type { GameData } from "../game/record.ts";
import { LIMITS } from "../util/limits.ts";
import { attemptAsync, type Result, throwInputError, unwrap } from "../util/result.ts";
import { formatList, formatNumber, quote } from "../util/text.ts";

export interface DeadEnd extends DeadEndWarning {
  /**
   * How many of the game's moves came before the dead end that the detector sees. It is missing if the level starts in
   * one. The position after them may be lost too, which `findLastWinnable` finds out.
   */
  readonly safeMoves?: number;
}

/** Checks a game's level, and returns the state after its moves. */
const checkedState = ({ rules }: Puzzle, game: GameData): unknown => {
  const level = rules.check(game.level);
  return level.ok ? finalState(rules, { ...game, level: level.value }) : throwInputError(level.problem.cause);
};

/** Plays moves that a skill has returned, and throws if one of them is illegal. */
function replay({ id, rules }: Puzzle, state: unknown, moves: readonly string[]): unknown {
  const played = rules.play(state, moves);
  if (played.ok) return played.value;
  throw new Error(`${id} made the illegal move ${moves[played.index]}: ${played.problem.cause}`);
}

/** Plays a solution that a skill has returned, and throws unless it wins. */
function requireWin(puzzle: Puzzle, state: unknown, moves: readonly string[]): unknown {
  const end = replay(puzzle, state, moves);
  if (puzzle.rules.status(end) === "won") return end;
  throw new Error(`${puzzle.id} gave a false solution`);
}

/**
 * Asks the solver and plays its moves, until it gives a final answer or the game ends. Only a puzzle with hidden
 * information needs more than one round. The solver is only shown what a player would see.
 */
async function playOut(
  puzzle: Puzzle,
  start: unknown,
  ask: (seen: unknown) => ReturnType<Solver>,
  budget: Budget,
): Promise<Verdict> {
  const { rules } = puzzle;
  const moves: string[] = [];
  let state = start;
  const counted = () => rules.moveCount(state) - rules.moveCount(start);
  while (rules.status(state) === "playing") {
    const answer = await ask(rules.observe(state));
    if (rules.isViewOnly?.(state)) return { ...answer, moveCount: answer.moves.length };
    if (answer.status !== "advised") {
      state = (answer.status === "solved" ? requireWin : replay)(puzzle, state, answer.moves);
      return { ...answer, moves: moves.concat(answer.moves), moveCount: counted() };
    }
    const before = state;
    // The moves are played one at a time, because a move may end the game or make a later move unnecessary.
    for (const move of answer.moves) {
      const after = rules.status(state) === "playing" ? replay(puzzle, state, [move]) : state;
      if (after !== state) moves.push(move);
      state = after;
    }
    if (state === before) throw new Error(`${puzzle.id} advised nothing`);
    if (rules.status(state) === "playing" && budget.isSpent) return { status: "gave-up", moves, moveCount: counted() };
  }
  const isWon = rules.status(state) === "won";
  return { status: isWon ? "solved" : "lost", moves, moveCount: counted(), optimal: isWon && moves.length === 0 };
}

/** Returns the name of the skill that solves as the wishes ask. */
function solverFor({ method, optimal }: Wishes): "solver" | "humanSolver" {
  if (method === undefined) return "solver";
  if (method !== "human") throwInputError(`the only method is "human", not ${quote(String(method))}`);
  if (optimal) throwInputError("the human method does not look for the shortest solution, so ask for only one of them");
  return "humanSolver";
}

/**
 * Solves the position after a game's moves.
 *
 * @param puzzle - The puzzle that the game belongs to.
 * @param game - A record, or just `{level, moves}`.
 * @param budget - The work, memory and time that the search may use.
 * @param wishes - `optimal` asks for the shortest solution. `quick` limits the time spent on shortening one.
 * `method: "human"` solves as a person would, and also gives the `steps`. It is a problem if the puzzle has no method.
 * @returns The status of the search, and the moves from that position on.
 * @example
 * ```ts
 * const { status, moves } = unwrap(await solve(sokoban, { level }, new Budget({ work: 2e6 })));
 * if (status === "solved") console.log(moves.join(" "));
 * ```
 */
export function solve(puzzle: Puzzle, game: GameData, budget: Budget, wishes: Wishes = {}): Promise<Result<Verdict>> {
  return attemptAsync(async () => {
    const skill = solverFor(wishes);
    const solver = (await puzzle.skills[skill]?.()) ?? throwMissing(puzzle, skill);
    const start = checkedState(puzzle, game);
    const options = puzzle.rules.isViewOnly?.(start) ? { ...wishes, once: true } : wishes;
    const verdict = await playOut(puzzle, start, (seen) => solver(seen, budget, options), budget);
    if (verdict.moves.length + (game.moves?.length ?? 0) <= LIMITS.moves)
      return wishes.method ? { ...verdict, steps: verdict.steps ?? [] } : verdict;
    const reason = `a game holds at most ${formatNumber(LIMITS.moves)} moves`;
    return { status: "gave-up", moves: [], moveCount: 0, reason };
  });
}

/**
 * Finds the next step from the position after a game's moves, and explains it.
 *
 * @param puzzle - The puzzle that the game belongs to.
 * @param game - A record, or just `{level, moves}`.
 * @param budget - The work, memory and time that the search may use.
 * @param plan - The `plan` of the previous hint for this level, so that this hint continues it.
 * @param keepsPlan - Set this if you will pass the returned `plan` to the next call. It is set if `plan` is given.
 * @param wishes - `shortest` asks for the shortest line, in a puzzle whose hints otherwise follow a human method.
 * @returns The step's moves, a reason, and marks for the board. A game that has ended gets no moves.
 * @example
 * ```ts
 * const first = unwrap(await hint(sokoban, game.record(), new Budget()));
 * game.play(first.moves);
 * const second = unwrap(await hint(sokoban, game.record(), new Budget(), first.plan));
 * ```
 */
export function hint(
  puzzle: Puzzle,
  game: GameData,
  budget: Budget,
  plan?: unknown,
  keepsPlan = plan !== undefined,
  wishes: HintWishes = {},
): Promise<Result<Hint>> {
  return attemptAsync(async () => {
    const { rules, skills } = puzzle;
    const state = checkedState(puzzle, game);
    const status = rules.status(state);
    if (status !== "playing")
      return { moves: [], reason: `The game is already ${status}.`, certain: true, overlay: [] };
    const hinter = (await skills.hinter?.()) ?? throwMissing(puzzle, "hinter");
    const found = await hinter(rules.observe(state), budget, plan, keepsPlan, wishes);
    if (!rules.isViewOnly?.(state)) replay(puzzle, state, found.moves);
    return found;
  });
}

/**
 * Reports what the engine knows about the position after a game's moves, such as odds or dead ends.
 *
 * @param puzzle - The puzzle that the game belongs to.
 * @param game - A record, or just `{level, moves}`.
 * @param budget - The work, memory and time that the search may use.
 * @returns Labelled figures, and marks for the board. `fault` is set if the position makes no sense.
 * @example
 * ```ts
 * const { figures } = unwrap(await analyse(mines, game.record(), new Budget()));
 * for (const { label, value } of figures) console.log(label, value);
 * ```
 */
export function analyse(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<Report>> {
  return attemptAsync(async () => {
    const analyst = (await puzzle.skills.analyst?.()) ?? puzzle.analyse ?? throwMissing(puzzle, "analysis");
    return analyst(puzzle.rules.observe(checkedState(puzzle, game)), budget);
  });
}

/** Finds out whether a game can no longer be won, and if so, after which move. */
export function detectDeadEnd(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<DeadEnd | undefined>> {
  return attemptAsync(async () => {
    const detector = (await puzzle.skills.deadEndDetector?.()) ?? throwMissing(puzzle, "deadEndDetector");
    const { level, moves = [] } = game;
    const warningAfter = (count: number) =>
      detector(puzzle.rules.observe(checkedState(puzzle, { level, moves: moves.slice(0, count) })), budget);
    const warning = warningAfter(moves.length);
    if (!warning) return undefined;
    return { ...warning, safeMoves: await lastNotLost(moves.length, (count) => warningAfter(count) !== undefined) };
  });
}

/**
 * Returns the largest number of moves below `firstKnownLost` after which `isLost` is false, if there is one. It is an
 * exponential search backwards, because the losing move is usually a recent one. That is correct because every position
 * after a dead end is a dead end too.
 */
async function lastNotLost(firstKnownLost: number, isLost: (moves: number) => boolean | Promise<boolean>) {
  let [safe, lost] = [-1, firstKnownLost];
  for (let stride = 1; lost - safe > 1; stride *= 2) {
    const count = Math.max(lost - stride, Math.floor((safe + lost) / 2));
    if (await isLost(count)) lost = count;
    else safe = count;
  }
  return safe < 0 ? undefined : safe;
}

/** The last position of a game that is not proved lost. */
export interface LastWinnable {
  /** The number of moves before that position. It is missing if even the level's start is lost. */
  readonly moves?: number;
  /** True if a solution was found from there. */
  readonly isProved: boolean;
}

/** The solver's work for each position that `findLastWinnable` tries. A person waits for it, so it is a few seconds. */
const WORK_PER_POSITION = 3e6;

/** Searches back through a game with the solver, from its present position to the last one that can be won. */
export function findLastWinnable(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<LastWinnable>> {
  return attemptAsync(async () => {
    const { level, moves = [] } = game;
    const solvedAfter = new Set<number | undefined>();
    const found = await lastNotLost(moves.length + 1, async (count) => {
      const earlier = { level, moves: moves.slice(0, count) };
      const { status } = unwrap(await solve(puzzle, earlier, budget.part(WORK_PER_POSITION), { quick: true }));
      if (status === "solved") solvedAfter.add(count);
      return status === "unsolvable";
    });
    return { moves: found, isProved: solvedAfter.has(found) };
  });
}

/**
 * Reviews a game that has ended.
 *
 * @param puzzle - The puzzle that the game belongs to.
 * @param game - A record, or just `{level, moves}`.
 * @param budget - The work, memory and time that the search may use.
 * @returns A report, perhaps with a `better` solution. It is a problem if the game has not ended, or if the puzzle
 * has no reviewer.
 * @example
 * ```ts
 * const { summary, better } = unwrap(await review(hexagons, game.record(), new Budget({ work: 2e6 })));
 * ```
 */
export function review(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<Review>> {
  return attemptAsync(async () => {
    const reviewer = (await puzzle.skills.reviewer?.()) ?? throwMissing(puzzle, "reviewer");
    if (puzzle.rules.status(checkedState(puzzle, game)) === "playing") throwInputError("the game has not ended");
    const found = await reviewer(game, budget);
    if (found.better) requireWin(puzzle, checkedState(puzzle, { level: game.level }), found.better);
    return found;
  });
}

/**
 * Shortens the moves of a won game.
 *
 * @param puzzle - The puzzle that the game belongs to.
 * @param game - A record, or just `{level, moves}`.
 * @param budget - The work, memory and time that the search may use.
 * @param measure - What to reduce. Sokoban has `"pushes"`, which is its default, and `"moves"`.
 * @returns A solution that is no worse. It is a problem if the game is not won, or if the puzzle has no optimiser.
 * @example
 * ```ts
 * const { moves } = unwrap(await optimise(sokoban, game.record(), new Budget({ work: 2e6 }), "moves"));
 * ```
 */
export function optimise(puzzle: Puzzle, game: GameData, budget: Budget, measure?: string): Promise<Result<Verdict>> {
  return attemptAsync(async () => {
    const optimiser = (await puzzle.skills.optimiser?.()) ?? throwMissing(puzzle, "optimiser");
    const { measures } = optimiser;
    if (measure && !measures.includes(measure))
      throwInputError(`shorten by ${formatList(measures, "or")}, not ${quote(measure)}`);
    if (puzzle.rules.status(checkedState(puzzle, game)) !== "won") throwInputError("the moves do not solve the level");
    const start = checkedState(puzzle, { level: game.level });
    const answer = optimiser.shorten(puzzle.rules.observe(start), game.moves ?? [], measure ?? measures[0], budget);
    return { ...answer, moveCount: puzzle.rules.moveCount(requireWin(puzzle, start, answer.moves)) };
  });
}

/**
 * Makes a new level, with a search if the puzzle needs one.
 *
 * @param puzzle - The puzzle to make a level for.
 * @param values - The size, mode and grade, as `puzzle.menu.settings` declares them. Each has a default.
 * @param seed - Any text. The same values and seed always give the same level.
 * @param budget - Lets the caller stop the search, or follow its progress.
 * @returns The level, its measured grade, and perhaps a solution. It is a problem if the values cannot be met.
 * @example
 * ```ts
 * const { level, grade } = unwrap(await generate(flow, { width: 7, height: 7 }, "a seed"));
 * ```
 */
export function generate<Level>(
  puzzle: Puzzle<Level>,
  values: Values,
  seed: string,
  budget = new Budget(),
): Promise<Result<Generated<Level>>> {
  return attemptAsync(async () => {
    const fault = describeInvalidValue(puzzle.menu.settings, values);
    if (fault) throwInputError(fault);
    const generator = (await puzzle.skills.generator?.()) ?? throwMissing(puzzle, "generator");
    const generated = await generator(values, seed, budget);
    const start = checkedState(puzzle, generated);
    if (generated.solution) requireWin(puzzle, start, generated.solution);
    return generated;
  });
}

/** Makes a position in which to practise the technique with this id. The same seed always gives the same one. */
export function makePractice(puzzle: Puzzle, id: string, seed: string, budget: Budget): Promise<Result<GameData>> {
  return attemptAsync(async () => {
    const { techniques } = (await puzzle.techniques?.()) ?? throwMissing(puzzle, "techniques");
    const technique =
      techniques.find((known) => known.id === id) ?? throwInputError(`there is no technique ${quote(id)}`);
    const game = await technique.practice.make(seed, budget);
    checkedState(puzzle, game);
    return game;
  });
}

export interface DraftCheck {
  readonly report: DraftReport;
  /** True if the budget ran out, so that a larger one might give a more definite report. */
  readonly isCutShort: boolean;
}

/** Checks a draft for the editor: first without a search, and then, if the draft is a playable level, with one. */
export function checkDraft(puzzle: Puzzle, data: unknown, budget: Budget): Promise<Result<DraftCheck>> {
  return attemptAsync(async () => {
    const editor = (await puzzle.editor?.()) ?? throwMissing(puzzle, "editor");
    const draft = editor.check(data);
    const inspection = editor.quickAnalysis(draft);
    if (inspection.status === "unfinished" || inspection.status === "broken")
      return { report: inspection, isCutShort: false };
    const level = unwrap(puzzle.rules.check(editor.levelOf(draft)));
    const report = await (await editor.loadVerdict())(draft, {
      level,
      budget,
      solve: async (wishes, part = budget) => unwrap(await solve(puzzle, { level }, part, wishes)),
    });
    return { report, isCutShort: budget.isSpent };
  });
}
