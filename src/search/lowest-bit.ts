// Finds the lowest set bit of a 32-bit mask. A loop visits every bit of a mask with this and `rest &= rest - 1`.

/** Returns the index of the lowest bit that is set. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
