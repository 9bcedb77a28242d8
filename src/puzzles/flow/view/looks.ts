import type { Theme } from "../../../core/scene/theme.ts";

/** No more colours than the eye tells apart. Later pairs reuse them, each round with another texture and shape. */
export const COLOURS = [
  ...["#e5484d", "#2f7de1", "#f5c21b", "#2fa855", "#f6821f", "#9255d9", "#22c3d6"],
  ...["#f07ac0", "#9a6236", "#a4d233", "#0f8577", "#8792a8", "#a82864"],
];

/** Dashes along a pipe. An empty pattern is an unbroken stripe. */
const TEXTURES = [undefined, [0.12, 0.13], [], [0.38, 0.12], [0.08, 0.42], [0.3, 0.08, 0.08, 0.08], [0.05, 0.05]];

export const PIPE = 0.36;

export function lookOf(pair: number, { theme }: { readonly theme: Theme }) {
  if (theme.name === "mono") return { colour: theme.ink, texture: TEXTURES[pair % TEXTURES.length] };
  const round = Math.floor(pair / COLOURS.length);
  return { colour: COLOURS[pair % COLOURS.length], texture: TEXTURES[round % TEXTURES.length] };
}
