// Arranges saved games for the list "Your games". Every game with moves is on it, but only a few are shown at first.
import type { SaveSummary } from "../row-types.ts";

/** The number of games of one puzzle that are shown until the player asks for more. */
const RECENT_GAMES = 3;

/** One puzzle's games, the latest first. */
export interface SaveGroup {
  readonly puzzle: string;
  readonly recent: readonly SaveSummary[];
  /** The older games, and the finished levels of collections. */
  readonly rest: readonly SaveSummary[];
}

/** A game without moves is listed only if it came from a file, or has snapshots. Any other can be dealt or picked again. */
const isListed = ({ stepCount, title, place, hasSnapshots }: SaveSummary): boolean =>
  stepCount !== 0 || hasSnapshots === true || (title !== undefined && !place);

/** Groups saves by puzzle. `saves` must come latest first, and the groups keep that order. */
export function groupSaves(saves: readonly SaveSummary[]): SaveGroup[] {
  const listed = saves.filter(isListed);
  return [...new Set(listed.map((save) => save.puzzle))].map((puzzle) => {
    const own = listed.filter((save) => save.puzzle === puzzle);
    // Games under way get the first places, so that a run of lost games does not push one of them off the short list.
    const underWay = own.filter(({ status }) => status === "playing");
    const finished = own.filter(({ status, place }) => status !== "playing" && !place);
    const shown = [...underWay, ...finished].slice(0, RECENT_GAMES);
    return {
      puzzle,
      recent: own.filter((save) => shown.includes(save)),
      rest: own.filter((save) => !shown.includes(save)),
    };
  });
}
