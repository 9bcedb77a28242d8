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

/** The relative luminance of WCAG 2, from 0 for black to 1 for white. */
function luminance(colour: string): number {
  const [red, green, blue] = channels(colour).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast that WCAG 2 asks of large, bold text. */
const LEAST_CONTRAST = 3;

function isReadable(text: string, background: string): boolean {
  const [one, other] = [luminance(text) + 0.05, luminance(background) + 0.05];
  return Math.max(one / other, other / one) >= LEAST_CONTRAST;
}

/** Returns near-black or white, whichever is easier to read on this background. */
export function textColourOn(colour: string): string {
  const [red, green, blue] = channels(colour);
  const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
  // This quick measure underrates a pure green, so a middling colour is checked properly.
  return brightness > 140 || (brightness > 95 && !isReadable("#ffffff", colour)) ? "#1b1d24" : "#ffffff";
}

/** Returns the wanted colour for a text if it can be read on the background, and otherwise near-black or white. */
export const readableOn = (background: string, wanted: string): string =>
  isReadable(wanted, background) ? wanted : textColourOn(background);
