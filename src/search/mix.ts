// Bit mixing for hash keys, with the 32-bit finaliser of MurmurHash3 (fmix32). Keys can affect the order of a search,
// so the values must stay the same.

/** Mixes the bits of a 32-bit integer, so that every bit of the input affects every bit of the result. 0 gives 0. */
export function mixBits(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Returns a pseudo-random key for a small number. The number is salted first, so that the key of 0 is not 0. */
export const hashKey = (value: number): number => mixBits(value ^ 0x5bd1b244);
