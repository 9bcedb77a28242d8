// The pictures of the Sokoban worker. He is seen from the front, from behind or from the side, according to the way that
// he faces. As he walks his legs and arms swing, and as he pushes he holds out both arms.

import { darker } from "../../../core/scene/colour.ts";
import { circle, group, lineThrough, path, rect, type Shape } from "../../../core/scene/shapes.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { DIRECTIONS } from "../../../core/util/grid.ts";

export interface WorkerPose {
  /** The way that he faces, as an index into `DIRECTIONS`. */
  readonly direction: number;
  /** How far his legs are apart, from -1 to 1. The sign tells which leg leads, and 0 is standing still. */
  readonly stride?: number;
  readonly isPushing?: boolean;
}

const COLOURS = {
  overalls: "#2f6fe0",
  farLeg: "#2456b3",
  shirt: "#f0683c",
  skin: "#f6c9a0",
  hair: "#6b4226",
  hat: "#ffcf26",
  boots: "#8a5a33",
  eyes: "#22252e",
};
type Colours = typeof COLOURS;

const [BLACK, WHITE] = ["#000000", "#ffffff"];
const MONO_COLOURS: Colours = {
  overalls: BLACK,
  farLeg: BLACK,
  shirt: BLACK,
  skin: WHITE,
  hair: BLACK,
  hat: WHITE,
  boots: BLACK,
  eyes: BLACK,
};

/** A stride is rounded to this many pictures on each side of standing. A step lasts too few frames to show more. */
const STRIDE_PICTURES = 3;

const limb = (from: Point, to: Point, stroke: string, lineWidth: number): Shape =>
  path(lineThrough([from, to]), { stroke, lineWidth });

/** In the mono theme, the white parts need a black outline. */
const filled = (fill: string) => (fill === WHITE ? { fill, stroke: BLACK, lineWidth: 0.03 } : { fill });

const arm = (shoulder: Point, hand: Point, { shirt, skin }: Colours): Shape[] => [
  limb(shoulder, hand, shirt, 0.1),
  circle(hand, 0.058, filled(skin)),
];

/** Draws the hard hat. `ahead` is -1 or 1 to make its peak point left or right, or 0. */
const hat = (ahead: number, colours: Colours): Shape[] => [
  path("M-.19 -.28A.19 .18 0 0 1 .19 -.28Z", filled(colours.hat)),
  limb(
    { x: Math.min(-0.2, 0.28 * ahead), y: -0.28 },
    { x: Math.max(0.2, 0.28 * ahead), y: -0.28 },
    colours.hat === WHITE ? BLACK : darker(colours.hat, 0.15),
    0.05,
  ),
];

const head = (fill: string): Shape => circle({ x: 0, y: -0.22 }, 0.175, filled(fill));

/** `ahead` is 1 if he faces the viewer, and -1 if he faces away. */
function fromFrontOrBack(ahead: number, stride: number, isPushing: boolean, colours: Colours): Shape[] {
  const sides = [-1, 1];
  const legs = sides.flatMap((side) => {
    const foot = { x: 0.09 * side, y: 0.39 - 0.11 * Math.max(0, side * stride) };
    return [
      limb({ x: foot.x, y: 0.2 }, foot, colours.overalls, 0.13),
      rect(foot.x - 0.08, foot.y - 0.02, 0.16, 0.09, 0.04, { fill: colours.boots }),
    ];
  });
  const arms = sides.flatMap((side) => {
    const pushing = ahead > 0 ? { x: 0.2 * side, y: 0.42 } : { x: 0.27 * side, y: -0.44 };
    const swinging = { x: 0.27 * side, y: 0.18 + 0.08 * side * stride };
    return arm({ x: 0.17 * side, y: 0.01 }, isPushing ? pushing : swinging, colours);
  });
  const eyes = sides.map((side) => circle({ x: 0.068 * side, y: -0.185 }, 0.028, { fill: colours.eyes }));
  const straps = ahead > 0 ? "M-.09 -.03V.08M.09 -.03V.08" : "M-.1 -.03L.08 .1M.1 -.03L-.08 .1";
  return [
    ...legs,
    ...arms,
    rect(-0.18, -0.06, 0.36, 0.3, 0.08, { fill: colours.shirt }),
    rect(-0.17, 0.07, 0.34, 0.2, 0.05, { fill: colours.overalls }),
    path(straps, { stroke: colours.overalls, lineWidth: 0.055 }),
    head(ahead > 0 ? colours.skin : colours.hair),
    ...(ahead > 0 ? eyes : []),
    ...hat(0, colours),
  ];
}

/** `ahead` is 1 if he faces right, and -1 if he faces left. */
function fromSide(ahead: number, stride: number, isPushing: boolean, colours: Colours): Shape[] {
  const at = (forward: number, y: number): Point => ({ x: ahead * forward, y });
  const leg = (forward: number, colour: string) => [
    limb(at(0, 0.2), at(forward, 0.38), colour, 0.14),
    limb(at(forward - 0.02, 0.415), at(forward + 0.08, 0.415), colours.boots, 0.09),
  ];
  const armTo = (swing: number, y: number) =>
    arm(at(0, 0.02), isPushing ? at(0.47, y) : at(0.2 * swing, 0.2 - 0.04 * Math.abs(swing)), colours);
  const upperBody = [
    ...armTo(stride, -0.01),
    rect(-0.16, -0.06, 0.32, 0.3, 0.08, { fill: colours.shirt }),
    rect(-0.155, 0.07, 0.31, 0.2, 0.05, { fill: colours.overalls }),
    head(colours.skin),
    circle(at(-0.11, -0.21), 0.075, { fill: colours.hair }),
    circle(at(0.175, -0.17), 0.04, filled(colours.skin)),
    circle(at(0.085, -0.195), 0.028, { fill: colours.eyes }),
    ...hat(ahead, colours),
    ...armTo(-stride, 0.09),
  ];
  return [
    ...leg(-0.04 - 0.17 * stride, colours.farLeg),
    ...leg(0.02 + 0.17 * stride, colours.overalls),
    // He leans into a crate.
    group(at(isPushing ? 0.05 : 0, 0), upperBody, { turn: isPushing ? 8 * ahead : 0 }),
  ];
}

/** There are few poses, so each picture is made once. The painter then reuses its paths in every frame. */
const pictures = new Map<string, Shape[]>();

/** Returns the worker's picture, which is centred on the origin and is one unit tall. */
export function workerSprite({ name }: Theme, { direction, stride = 0, isPushing = false }: WorkerPose): Shape[] {
  const rounded = Math.round(stride * STRIDE_PICTURES) / STRIDE_PICTURES;
  const isMono = name === "mono";
  const key = [isMono, direction, rounded, isPushing].join();
  const { x, y } = DIRECTIONS[direction];
  const draw = x === 0 ? fromFrontOrBack : fromSide;
  const picture = pictures.get(key) ?? draw(x + y, rounded, isPushing, isMono ? MONO_COLOURS : COLOURS);
  pictures.set(key, picture);
  return picture;
}
