// The colours of Sokoban's themes, and the pictures of the goal and the crate. Each picture is centred on
// the origin and fits a square that is one unit wide.

import { darker, lighter } from "../../../core/scene/colour.ts";
import { memoizeByObject } from "../../../core/scene/memoize.ts";
import { circle, group, ORIGIN, path, rect, type Shape, square } from "../../../core/scene/shapes.ts";
import type { Theme, ThemeName } from "../../../core/scene/theme.ts";

export const PALETTES = {
  light: {
    floor: "#fffdf8",
    chequer: "#f6f0e3",
    wall: "#7f8ca3",
    joint: "#6d7a92",
    goal: "#e2574c",
    crate: "#e9a94b",
    placed: "#5cb356",
    reach: "#2f7de1",
  },
  dark: {
    floor: "#262b37",
    chequer: "#222631",
    wall: "#566079",
    joint: "#47506a",
    goal: "#ff8077",
    crate: "#dfa044",
    placed: "#5cb356",
    reach: "#7db1ff",
  },
  mono: {
    floor: "#ffffff",
    chequer: "#ffffff",
    wall: "#000000",
    joint: "#ffffff",
    goal: "#000000",
    crate: "#ffffff",
    placed: "#000000",
    reach: "#000000",
  },
} satisfies Record<ThemeName, object>;

function crate(colour: string, emblem: (ink: string) => Shape, mono: boolean): Shape[] {
  if (mono) {
    const ink = colour === "#000000" ? "#ffffff" : "#000000";
    return [square(ORIGIN, 0.8, 0.08, { fill: colour, stroke: "#000000", lineWidth: 0.06 }), emblem(ink)];
  }
  return [
    rect(-0.43, -0.4, 0.86, 0.85, 0.12, { fill: darker(colour, 0.32) }),
    rect(-0.43, -0.44, 0.86, 0.82, 0.12, { fill: colour }),
    group({ x: 0, y: -0.03 }, [
      rect(-0.3, -0.28, 0.6, 0.56, 0.04, { fill: darker(colour, 0.16) }),
      emblem(lighter(colour, 0.4)),
    ]),
  ];
}

interface Sprites {
  readonly goal: Shape[];
  /** This goal is wide enough to show around the worker when he stands on it. */
  readonly goalUnderfoot: Shape[];
  readonly crate: Shape[];
  readonly placed: Shape[];
}

/** Every frame gets the same objects, so that the painter need not compare the pictures of the crates that stand still. */
export const spritesFor: (theme: Theme) => Sprites = memoizeByObject(({ name }: Theme) => {
  const palette = PALETTES[name];
  const mono = name === "mono";
  const braces = (stroke: string) => path("M-.25 -.23L.25 .23M.25 -.23L-.25 .23", { stroke, lineWidth: 0.08 });
  const tick = () => path("M-.17 0L-.05 .13L.18 -.13", { stroke: "#ffffff", lineWidth: 0.1 });
  return {
    goal: [
      circle(ORIGIN, 0.22, { stroke: palette.goal, lineWidth: 0.06 }),
      circle(ORIGIN, 0.09, { fill: palette.goal }),
    ],
    goalUnderfoot: [square(ORIGIN, 0.9, 0.2, { stroke: palette.goal, lineWidth: 0.06 })],
    crate: crate(palette.crate, braces, mono),
    placed: crate(palette.placed, tick, mono),
  };
});
