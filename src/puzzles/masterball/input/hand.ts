import type { Outlook } from "../eyes.ts";
import type { Place } from "../sphere.ts";
import type { Drag } from "./drag.ts";

/** The piece that keys act on. In the southern view, their directions are mirrored. */
export interface Cursor extends Place {
  readonly south: boolean;
}

export interface MasterballHand {
  readonly outlook: Outlook;
  readonly cursor?: Cursor;
  readonly drag?: Drag;
  /** While the ball is being spun to look at, the outlook from which that began. */
  readonly spunFrom?: Outlook;
}
