import type { ViewAngle } from "../projections.ts";
import type { PiecePlace } from "../sphere.ts";
import type { BallDrag } from "./drag.ts";

/** The piece that keys act on. In the southern view, their directions are mirrored. */
export interface BallCursor extends PiecePlace {
  readonly south: boolean;
}

export interface MasterballHand {
  readonly viewAngle: ViewAngle;
  readonly cursor?: BallCursor;
  readonly drag?: BallDrag;
  /** While the ball is being spun to look at, the outlook from which that began. */
  readonly orbitStart?: ViewAngle;
}
