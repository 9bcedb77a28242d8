// Parses a number on a benchmark's command line.

/** Returns a positive number, or throws. Without the check, a mistyped count would run no cases and report no fault. */
export function numberFrom(argument: string | number | undefined): number {
  const value = Number(argument);
  if (!(value > 0)) throw new Error(`expected a number above 0, not ${JSON.stringify(argument)}`);
  return value;
}
