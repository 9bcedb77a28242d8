/** What is wrong with an input, and where. Lines and columns count from 1. */
export interface Problem {
  readonly cause: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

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

/** Leaves the enclosing `attempt` with a problem, so that a parser can read as a straight line. */
export function throwInputError(cause: string, line?: number, column?: number): never {
  throw new InputError({ cause, line, column });
}

/** The problem of a caught refusal. Any other exception is a bug, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof InputError) return error.problem;
  throw error;
}

/** Turns a refusal into a result, at `line` if it names none. */
export function attempt<Value>(work: () => Value, line?: number): Result<Value> {
  try {
    return success(work());
  } catch (error) {
    const problem = problemOf(error);
    return { ok: false, problem: { ...problem, line: problem.line ?? line } };
  }
}

export const attemptAsync = <Value>(work: () => Promise<Value>): Promise<Result<Value>> =>
  work().then(success, (error): Failure => ({ ok: false, problem: problemOf(error) }));

/** A result's value. A failure leaves the enclosing `attempt`, or else is thrown as an `Error`. */
export function unwrap<Value>(result: Result<Value>, line?: number): Value {
  if (result.ok) return result.value;
  throw new InputError({ ...result.problem, line: result.problem.line ?? line });
}

export function describeProblem({ file, line, column, cause }: Problem): string {
  const place = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}
