// The UI state of a Masterball game: the view angle, the cursor, the selection and any gesture in progress.
import type { ViewAngle } from "../projections.ts";
import type { PiecePlace } from "../sphere.ts";
import type { BallSelection } from "./buttons.ts";
import type { BallDrag } from "./drag.ts";

/** The piece that keys act on. If it was chosen in the south view, the keys' directions are mirrored. */
export interface BallCursor extends PiecePlace {
  readonly south: boolean;
}

export interface MasterballUiState {
  readonly viewAngle: ViewAngle;
  readonly cursor?: BallCursor;
  /** The ring and the cut that a tap has chosen for the buttons. */
  readonly selection?: BallSelection;
  readonly drag?: BallDrag;
  /** While the player drags to look around the ball, this is the view angle at which that drag began. */
  readonly orbitStart?: ViewAngle;
  /** Set when a drag has been cancelled, so that the rest of its press does nothing. The next press clears it. */
  readonly isCancelled?: boolean;
}
