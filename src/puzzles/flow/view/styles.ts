// The colour and the texture of each pair. A pair has a style number, which follows from its label or from its place
// among the pairs, and the style number decides how the pair looks.
import { memoizeByObject } from "../../../core/scene/memoize.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import type { Labelled } from "../labels.ts";

/**
 * The palette has only as many colours as the eye can tell apart. Further pairs reuse them, each time with another
 * texture and shape.
 */
const PALETTE = {
  red: "#e5484d",
  blue: "#2f7de1",
  yellow: "#f5c21b",
  green: "#2fa855",
  orange: "#f6821f",
  purple: "#9255d9",
  cyan: "#22c3d6",
  pink: "#f07ac0",
  brown: "#9a6236",
  lime: "#a4d233",
  teal: "#0f8577",
  grey: "#8792a8",
  magenta: "#a82864",
};

export const COLOURS = Object.values(PALETTE);

/** The dash patterns that are drawn along a pipe. An empty pattern is an unbroken stripe. */
const TEXTURES = [undefined, [0.12, 0.13], [], [0.38, 0.12], [0.08, 0.42], [0.3, 0.08, 0.08, 0.08], [0.05, 0.05]];

/** The width of a pipe, as a fraction of a cell. */
export const PIPE_WIDTH = 0.36;

/** A label that begins the name of a free colour, such as R, gets that colour. The other pairs get the rest in order. */
function assignStyles(labels: readonly string[]): number[] {
  const names = Object.keys(PALETTE);
  const taken = new Set<number>();
  const named = labels.map((label) => {
    const style = names.findIndex((name, index) => !taken.has(index) && name.startsWith(label.toLowerCase()));
    taken.add(style);
    return style;
  });
  let next = 0;
  return named.map((style) => {
    while (taken.has(next)) next++;
    return style < 0 ? next++ : style;
  });
}

const stylesFor = memoizeByObject(assignStyles);

/** Returns the number that decides a pair's colour, texture and shape. With default labels it is the pair's index. */
export function styleOf({ labels }: Labelled, pair: number): number {
  if (!labels) return pair;
  return stylesFor(labels)[pair] ?? pair;
}

/** Returns the colour and the texture of a style. In the mono theme, only the texture differs between styles. */
export function appearanceOf(style: number, { theme }: { readonly theme: Theme }) {
  if (theme.name === "mono") return { colour: theme.ink, texture: TEXTURES[style % TEXTURES.length] };
  const round = Math.floor(style / COLOURS.length);
  return { colour: COLOURS[style % COLOURS.length], texture: TEXTURES[round % TEXTURES.length] };
}
