// How bad input is reported. A public function returns a `Result`, which holds either a value or a `Problem`. Inside
// such a function, code may call `throwInputError`, and `attempt` turns that error into a failed result. Any other
// exception means a bug.

/** What is wrong with an input, and where. */
export interface Problem {
  /** What is wrong, as a clause such as "the board has no worker". */
  readonly cause: string;
  /** The name of the input. */
  readonly file?: string;
  /** The line, counted from 1. */
  readonly line?: number;
  /** The column, counted from 1. */
  readonly column?: number;
}

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

/**
 * The outcome of something that bad input can make fail. If `ok` is true it has a `value`, and otherwise it has a
 * `problem`.
 *
 * @example
 * ```ts
 * const result = await open(text);
 * console.log(result.ok ? result.value.puzzle.id : describeProblem(result.problem));
 * ```
 */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export const success = <Value>(value: Value) => ({ ok: true, value }) as const;

export const failure = (cause: string): Failure => ({ ok: false, problem: { cause } });

class InputError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
}

/** Throws an input error, which the enclosing `attempt` catches. A parser then need not check a result at each step. */
export function throwInputError(cause: string, line?: number, column?: number): never {
  throw new InputError({ cause, line, column });
}

/** Returns the problem of a caught input error. Any other exception is a bug, and is thrown again. */
export function problemOf(error: unknown): Problem {
  if (error instanceof InputError) return error.problem;
  throw error;
}

/** Runs `work`, and turns an input error into a failed result. `line` is used if the error has no line. */
export function attempt<Value>(work: () => Value, line?: number): Result<Value> {
  try {
    return success(work());
  } catch (error) {
    const problem = problemOf(error);
    return { ok: false, problem: { ...problem, line: problem.line ?? line } };
  }
}

/** Does the same as `attempt`, for asynchronous work. */
export const attemptAsync = <Value>(work: () => Promise<Value>): Promise<Result<Value>> =>
  work().then(success, (error): Failure => ({ ok: false, problem: problemOf(error) }));

/**
 * Takes the value out of a result.
 *
 * @param result - Any result.
 * @param line - The line to report if the problem has none.
 * @returns The value, if the result is a success.
 * @throws An `Error` with the problem's message and a `problem` field, if the result is a failure.
 * @example
 * ```ts
 * const game = unwrap(Game.from(sokoban, { level }));
 * ```
 */
export function unwrap<Value>(result: Result<Value>, line?: number): Value {
  if (result.ok) return result.value;
  throw new InputError({ ...result.problem, line: result.problem.line ?? line });
}

/**
 * Formats a problem as a message.
 *
 * @param problem - The problem of a failed result, or a warning.
 * @returns The place, if it is known, and the cause.
 * @example
 * ```ts
 * describeProblem({ file: "a.xsb", line: 3, cause: "the board has no worker" });
 * // "a.xsb, line 3: the board has no worker"
 * ```
 */
export function describeProblem({ file, line, column, cause }: Problem): string {
  const place = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}
