// The kinds of mark that analyses, hints and deadlock warnings put on a Sokoban board. A square may have several marks.
// `view/overlay.ts` draws them.

import type { Mark } from "../../core/contract/report.ts";
import type { Size } from "../../core/util/geometry.ts";
import { pointOf } from "../../core/util/grid.ts";

/** Marks a square that the worker can walk to. */
export const REACHED = "reached";
/** Marks a crate that the worker can walk up to. */
export const TOUCHED = "touched";
/** Marks a dead square, from which no crate can reach a goal. */
export const DEAD = "dead";
/** Marks a crate that is part of a deadlock. */
export const STUCK = "stuck";
/** Marks a crate to push. The mark's points are the squares that it is pushed to, in order. */
export const ROUTE = "route";
/** Marks the crate that a hint is about, with a ring. */
export const RINGED = "ringed";
/** Marks where a crate should go, with a dashed box. */
export const BOXED = "boxed";
/** Marks a square to which the reverse game has pulled a crate, with a dashed box. */
export const PULLED = "pulled";
/** Marks a square on which a crate would do harm, with a red cross. */
export const CROSSED = "crossed";
/** Marks the route of a later trip, with a dotted line. Its points are as for `ROUTE`. */
export const LATER_ROUTE = "later-route";

/** Returns the mark of a crate's route, which is the squares that it visits, beginning with its own. */
export const routeMark = (size: Size, [crate, ...squares]: readonly number[], kind = ROUTE): Mark => ({
  ...pointOf(size, crate),
  kind,
  points: squares.map((square) => pointOf(size, square)),
});

export const marksOn = (size: Size, squares: readonly number[], kind: string): Mark[] =>
  squares.map((square) => ({ ...pointOf(size, square), kind }));
