// Arithmetic on `#rrggbb` colours.

/** Returns a colour's red, green and blue, each from 0 to 255. */
export function channels(colour: string): number[] {
  const value = Number.parseInt(colour.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

const hex = (value: number): string => Math.round(value).toString(16).padStart(2, "0");

/** Blends two colours. `share` is the share of `other`, from 0 to 1. */
export function mix(colour: string, other: string, share: number): string {
  const from = channels(colour);
  const to = channels(other);
  const channel = (index: number) => hex(from[index] + (to[index] - from[index]) * share);
  return `#${channel(0)}${channel(1)}${channel(2)}`;
}

export const lighter = (colour: string, share: number): string => mix(colour, "#ffffff", share);

export const darker = (colour: string, share: number): string => mix(colour, "#000000", share);

export const translucent = (colour: string, opacity: number): string => colour.slice(0, 7) + hex(opacity * 255);

/** Returns near-black or white, whichever is easier to read on this background. */
export function textColourOn(colour: string): string {
  const [red, green, blue] = channels(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? "#1b1d24" : "#ffffff";
}
