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

export const marksOn = (size: Size, squares: readonly number[], kind: string): Mark[] =>
  squares.map((square) => ({ ...pointOf(size, square), kind }));
