// The skills as callers use them: from a game to a result, with every move replayed before anyone sees it.
import { Budget } from "../contract/budget.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { Report } from "../contract/report.ts";
import { faultIn, type Values } from "../contract/settings.ts";
import type { Answer, DeadEndWarning, Generated, Hint, Review, Solver, Wishes } from "../contract/skills.ts";
import type { DraftReport } from "../editor/contract.ts";
import { finalState } from "../files/format.ts";
import type { GameData } from "../game/record.ts";
import { LIMITS } from "../util/limits.ts";
import { attemptAsync, type Result, throwInputError, unwrap } from "../util/result.ts";
import { formatList, formatNumber, quote } from "../util/text.ts";

/** A solver's answer, or for a puzzle with hidden things, how its game ended. */
export interface Verdict extends Omit<Answer, "status"> {
  readonly status: Answer["status"] | "lost";
  /** The moves, as the puzzle counts them. */
  readonly moveCount: number;
}

export interface DeadEnd extends DeadEndWarning {
  /** How many of the game's moves can be kept without an alarm; nothing if even its start raises one. */
  readonly safeMoves?: number;
}

const stateOf = ({ rules }: Puzzle, game: GameData): unknown => {
  const level = rules.check(game.level);
  return level.ok ? finalState(rules, { ...game, level: level.value }) : throwInputError(level.problem.cause);
};

function replay({ id, rules }: Puzzle, state: unknown, moves: readonly string[]): unknown {
  const played = rules.play(state, moves);
  if (played.ok) return played.value;
  throw new Error(`${id} made the illegal move ${moves[played.index]}: ${played.problem.cause}`);
}

function requireWin(puzzle: Puzzle, state: unknown, moves: readonly string[]): unknown {
  const end = replay(puzzle, state, moves);
  if (puzzle.rules.status(end) === "won") return end;
  throw new Error(`${puzzle.id} gave a false solution`);
}

const lacking = ({ id }: Puzzle, skill: string): never => throwInputError(`${id} has no ${skill}`);

/** Follows a solver's advice to the game's end. The solver is only ever shown what a player would see. */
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
    if (rules.isOnlyView?.(state)) return { ...answer, moveCount: answer.moves.length };
    if (answer.status !== "advised") {
      state = (answer.status === "solved" ? requireWin : replay)(puzzle, state, answer.moves);
      return { ...answer, moves: moves.concat(answer.moves), moveCount: counted() };
    }
    const before = state;
    // One at a time, as a move may end the game or leave the next with nothing to do.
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

/** Solves the position after a game's moves. */
export function solve(puzzle: Puzzle, game: GameData, budget: Budget, wishes: Wishes = {}): Promise<Result<Verdict>> {
  return attemptAsync(async () => {
    const solver = await puzzle.skills.solver();
    const start = stateOf(puzzle, game);
    const wished = puzzle.rules.isOnlyView?.(start) ? { ...wishes, once: true } : wishes;
    const verdict = await playOut(puzzle, start, (seen) => solver(seen, budget, wished), budget);
    if (verdict.moves.length + (game.moves?.length ?? 0) <= LIMITS.moves) return verdict;
    const reason = `a game holds at most ${formatNumber(LIMITS.moves)} moves`;
    return { status: "gave-up", moves: [], moveCount: 0, reason };
  });
}

export function hint(
  puzzle: Puzzle,
  game: GameData,
  budget: Budget,
  plan?: unknown,
  keepsPlan = plan !== undefined,
): Promise<Result<Hint>> {
  return attemptAsync(async () => {
    const { rules, skills } = puzzle;
    const state = stateOf(puzzle, game);
    const status = rules.status(state);
    if (status !== "playing")
      return { moves: [], reason: `The game is already ${status}.`, certain: true, overlay: [] };
    const hinter = await skills.hinter();
    const given = await hinter(rules.observe(state), budget, plan, keepsPlan);
    if (!rules.isOnlyView?.(state)) replay(puzzle, state, given.moves);
    return given;
  });
}

/** All that the engine knows of the position after a game's moves. */
export function analyse(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<Report>> {
  return attemptAsync(async () => {
    const analyst = (await puzzle.skills.analyst?.()) ?? puzzle.analyse ?? lacking(puzzle, "analysis");
    return analyst(puzzle.rules.observe(stateOf(puzzle, game)), budget);
  });
}

/** Whether a game is past winning, and since when. */
export function detectDeadEnd(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<DeadEnd | undefined>> {
  return attemptAsync(async () => {
    const lookout = (await puzzle.skills.deadEndDetector?.()) ?? lacking(puzzle, "lookout");
    const { level, moves = [] } = game;
    const alarmAfter = (count: number) =>
      lookout(puzzle.rules.observe(stateOf(puzzle, { level, moves: moves.slice(0, count) })), budget);
    const alarm = alarmAfter(moves.length);
    if (!alarm) return undefined;
    // The fatal move is usually the last, so strides double on the way back. A lost game stays lost.
    let [safe, lost] = [-1, moves.length];
    for (let stride = 1; lost - safe > 1; stride *= 2) {
      const count = Math.max(lost - stride, Math.floor((safe + lost) / 2));
      if (alarmAfter(count)) lost = count;
      else safe = count;
    }
    return { ...alarm, safeMoves: safe < 0 ? undefined : safe };
  });
}

/** Looks back on a game that has ended. */
export function review(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<Review>> {
  return attemptAsync(async () => {
    const reviewer = (await puzzle.skills.reviewer?.()) ?? lacking(puzzle, "review");
    if (puzzle.rules.status(stateOf(puzzle, game)) === "playing") throwInputError("the game has not ended");
    const found = await reviewer(game, budget);
    if (found.better) requireWin(puzzle, stateOf(puzzle, { level: game.level }), found.better);
    return found;
  });
}

/** Shortens a won game's moves. */
export function optimise(puzzle: Puzzle, game: GameData, budget: Budget, measure?: string): Promise<Result<Verdict>> {
  return attemptAsync(async () => {
    const optimiser = (await puzzle.skills.optimiser?.()) ?? lacking(puzzle, "optimiser");
    const { measures } = optimiser;
    if (measure && !measures.includes(measure))
      throwInputError(`shorten by ${formatList(measures, "or")}, not ${quote(measure)}`);
    if (puzzle.rules.status(stateOf(puzzle, game)) !== "won") throwInputError("the moves do not solve the level");
    const start = stateOf(puzzle, { level: game.level });
    const answer = optimiser.shorten(puzzle.rules.observe(start), game.moves ?? [], measure ?? measures[0], budget);
    return { ...answer, moveCount: puzzle.rules.moveCount(requireWin(puzzle, start, answer.moves)) };
  });
}

/** The same values and seed always give the same level. */
export function generate<Level>(
  puzzle: Puzzle<Level>,
  values: Values,
  seed: string,
  budget = new Budget(),
): Promise<Result<Generated<Level>>> {
  return attemptAsync(async () => {
    const fault = faultIn(puzzle.menu.settings, values);
    if (fault) throwInputError(fault);
    const generator = await puzzle.skills.generator();
    const generated = await generator(values, seed, budget);
    const start = stateOf(puzzle, generated);
    if (generated.solution) requireWin(puzzle, start, generated.solution);
    return generated;
  });
}

export interface DraftCheck {
  readonly report: DraftReport;
  /** The budget ended first, so a larger one might tell more. */
  readonly isCutShort: boolean;
}

/** The editor's verdict on a draft. */
export function checkDraft(puzzle: Puzzle, data: unknown, budget: Budget): Promise<Result<DraftCheck>> {
  return attemptAsync(async () => {
    const editor = await puzzle.editor();
    const draft = editor.check(data);
    const glance = editor.inspect(draft);
    if (glance.status === "unfinished" || glance.status === "broken") return { report: glance, isCutShort: false };
    const level = unwrap(puzzle.rules.check(editor.levelOf(draft)));
    const report = await (await editor.loadVerdict())(draft, {
      level,
      budget,
      solve: async (wishes, part = budget) => unwrap(await solve(puzzle, { level }, part, wishes)),
    });
    return { report, isCutShort: budget.isSpent };
  });
}
