// What every part of a Learn page knows: the puzzle, its guide, the learner's progress, and the game to go back to.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { TechniqueGuide } from "../../../core/teaching/techniques.ts";
import type { Listing } from "../../../puzzles/index.ts";
import type { PracticeCount } from "../../../store/row-types.ts";
import { techniquesRoute } from "../../app/routes.ts";

export interface LearnContext {
  readonly listing: Listing;
  readonly puzzle: Puzzle;
  readonly guide: TechniqueGuide;
  /** The counts by technique, as they were when the page was opened. */
  readonly counts: ReadonlyMap<string, PracticeCount>;
  /** The route of the game that the learner came from. */
  readonly game?: string;
}

/** A technique counts as learnt after this many positions without a hint. One or two could be luck. */
export const POSITIONS_TO_LEARN = 3;

export const isLearnt = (count?: PracticeCount): boolean => (count?.unaided ?? 0) >= POSITIONS_TO_LEARN;

/** Returns the route of the list of techniques, of a lesson, or of its practice. It keeps the way back to the game. */
export const routeWithin = ({ listing, game }: LearnContext, technique?: string, isPractice?: boolean): string =>
  techniquesRoute(listing.id, { technique, isPractice, game });
