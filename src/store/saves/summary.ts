// Reads the summary of a save. Lists of saved games use summaries, so they never load or replay any moves.
import type { SaveSummary } from "../row-types.ts";
import { isDaily } from "./daily.ts";

export const isInProgress = ({ status, moveCount }: Pick<SaveSummary, "status" | "moveCount">): boolean =>
  status === "playing" && moveCount > 0;

/** Finds the puzzle's latest save. A daily game counts only while it is in progress. */
export const saveToResume = (saves: readonly SaveSummary[], puzzle: string): SaveSummary | undefined =>
  saves.find((save) => save.puzzle === puzzle && (!isDaily(save.place) || isInProgress(save)));

/** Returns the name of a save for a list or a heading, such as "Level 3 · Corridors". */
export function nameOfSave({ title, place }: Pick<SaveSummary, "title" | "place">): string | undefined {
  if (!place || isDaily(place)) return title;
  const { index, position = index } = place;
  return `${position < 0 ? "A former level" : `Level ${position + 1}`} · ${title}`;
}
