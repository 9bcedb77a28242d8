/** A number from the command line. A mistyped one would have a run do nothing, and report no fault. */
export function numberFrom(argument: string | number | undefined): number {
  const value = Number(argument);
  if (!(value > 0)) throw new Error(`expected a number above 0, not ${JSON.stringify(argument)}`);
  return value;
}
