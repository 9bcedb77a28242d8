// The kinds of mark that reports, hints and alarms put on the board. A square may hold several.
import type { Size } from "../../core/geometry.ts";
import { pointOf } from "../../core/grid.ts";
import type { Mark } from "../../core/report.ts";

/** The worker can walk here. */
export const REACHED = "reached";
/** A crate that he can walk up to. */
export const TOUCHED = "touched";
/** From here no crate can reach a goal. */
export const DEAD = "dead";
/** A crate that takes part in a deadlock. */
export const STUCK = "stuck";
/** A crate to push. The mark's points are the squares that it is pushed to, in order. */
export const ROUTE = "route";

export const marksOn = (size: Size, squares: readonly number[], kind: string): Mark[] =>
  squares.map((square) => ({ ...pointOf(size, square), kind }));
