export const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

const hex = (value: number): string => Math.round(value).toString(16).padStart(2, "0");

export function mix(colour: string, other: string, share: number): string {
  const target = channels(other);
  return `#${channels(colour)
    .map((value, index) => hex(value + (target[index] - value) * share))
    .join("")}`;
}

export const lighter = (colour: string, share: number): string => mix(colour, "#ffffff", share);

export const darker = (colour: string, share: number): string => mix(colour, "#000000", share);

export const translucent = (colour: string, opacity: number): string => colour.slice(0, 7) + hex(opacity * 255);

/** Near-black or white, whichever reads better on this colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = channels(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? "#1b1d24" : "#ffffff";
}
