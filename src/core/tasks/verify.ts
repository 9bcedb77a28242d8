// Judges stored solutions and answers, by playing their moves from the start of the level.
import type { Puzzle } from "../contract/puzzle.ts";
import type { GameData, Solution } from "../game/record.ts";
import { isSnapshot } from "../game/record.ts";
import { measureSolution } from "../solutions/measure.ts";
import { LIMITS } from "../util/limits.ts";
import { failure, type Result, success, unwrap } from "../util/result.ts";
import { formatNumber, quote } from "../util/text.ts";

/** What `verify` finds out about one solution. */
export interface JudgedSolution {
  /** The solution's title, which may be empty. */
  readonly title: string;
  /** `unfinished` means that every move is legal, but the game has not ended after the last. */
  readonly status: "won" | "lost" | "unfinished" | "illegal" | "unreadable";
  /** The number of moves before the first illegal one, as the puzzle counts them. */
  readonly moveCount: number;
  /** The puzzle's other measures of those moves, such as `pushes`. */
  readonly figures: Readonly<Record<string, number>>;
  /** Why the solution is illegal or unreadable. */
  readonly reason?: string;
}

/** Reads an answer, which is a list of moves or text in the puzzle's notation. */
export function readAnswer({ exercise }: Puzzle, answer: unknown): Result<string[]> {
  const parts = Array.isArray(answer) ? answer : [answer];
  // Moves that are digits may be written as JSON numbers.
  const isText = (part: unknown) => typeof part === "string" || Number.isSafeInteger(part);
  if (!parts.every(isText)) return failure("an answer is a list of moves, or text");
  const text = parts.join("\n").trim();
  const moves = text === "" ? [] : exercise.readMoves(text);
  if (!moves) return failure(`${quote(text)} is not in the puzzle's notation`);
  return moves.length > LIMITS.moves
    ? failure(`a game holds at most ${formatNumber(LIMITS.moves)} moves`)
    : success(moves);
}

function judge({ rules, scoring }: Puzzle, level: unknown, { title = "", moves }: Solution): JudgedSolution {
  const start = rules.start(level);
  const played = rules.play(start, moves);
  const end = unwrap(played.ok ? played : rules.play(start, moves.slice(0, played.index)));
  const { moves: _, time: __, ...figures } = scoring.figuresOf(end, 0);
  const measured = { title, moveCount: rules.moveCount(end), figures };
  if (!played.ok)
    return { ...measured, status: "illegal", reason: `move ${played.index + 1}: ${played.problem.cause}` };
  const status = rules.status(end);
  return { ...measured, status: status === "playing" ? "unfinished" : status };
}

/**
 * Judges an answer, or else every solution that is stored with a level, or else the game's own moves. An unfinished
 * reverse game or snapshot does not claim to be a solution, so it is not judged.
 *
 * @param puzzle - The puzzle that the game belongs to.
 * @param game - A game whose level has been checked, such as an entry of an opened file.
 * @param answer - A list of moves, or text in the puzzle's notation.
 * @returns One result for each solution. The list is empty if there is nothing to judge.
 * @example
 * ```ts
 * const [{ status, moveCount }] = verify(sokoban, { level }, "rRR");
 * ```
 */
export function verify(
  puzzle: Puzzle,
  { level, moves = [], solutions = [] }: GameData,
  answer?: unknown,
): JudgedSolution[] {
  if (answer !== undefined) {
    const read = readAnswer(puzzle, answer);
    const judged = judge(puzzle, level, { title: "Answer", moves: read.ok ? read.value : [] });
    return [read.ok ? judged : { ...judged, status: "unreadable", reason: read.problem.cause }];
  }
  const judged = solutions.flatMap((solution) => {
    if (solution.isReverse) {
      const forward = measureSolution(puzzle, level, solution);
      return forward ? judge(puzzle, level, { ...solution, moves: forward.moves }) : [];
    }
    const one = judge(puzzle, level, solution);
    return one.status === "unfinished" && solution.position !== undefined ? [] : one;
  });
  return judged.length > 0 || moves.length === 0 ? judged : [judge(puzzle, level, { title: "Game", moves })];
}

/** Returns a warning for each stored solution whose moves are legal but do not win. Saved games and snapshots get none. */
export function describeShortSolutions(puzzle: Puzzle, { level, solutions = [] }: GameData): string[] {
  return solutions.flatMap((solution) => {
    if (isSnapshot(solution)) return [];
    const { title, status } = judge(puzzle, level, solution);
    const name = title ? `the stored solution ${quote(title)}` : "a stored solution";
    if (status === "lost") return `${name} loses the game`;
    return status === "unfinished" ? `${name} stops before the level is solved` : [];
  });
}
