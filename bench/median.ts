// Computes the median of a benchmark's measurements.

/** For an even number of values, this returns the higher of the two in the middle. */
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
