// Counts the practice positions that a player has finished, for each technique of a puzzle's Learn page.
import type { Backend, Transaction } from "../backends/backend.ts";
import type { PracticeCount } from "../row-types.ts";

const keyOf = (puzzle: string, technique: string): string => `${puzzle}.${technique}`;

async function readCount(transaction: Transaction, puzzle: string, technique: string): Promise<PracticeCount> {
  return (
    (await transaction.get("practice", keyOf(puzzle, technique))) ?? { puzzle, technique, finished: 0, unaided: 0 }
  );
}

/** Returns the counts of a puzzle's techniques, by id. A technique that has not been practised has none. */
export async function readPractice(backend: Backend, puzzle: string): Promise<Map<string, PracticeCount>> {
  const rows = await backend.transact((transaction) => transaction.all("practice"));
  return new Map(rows.filter((row) => row.puzzle === puzzle).map((row) => [row.technique, row]));
}

/** Counts one more finished position, and returns the new count. */
export function addPractice(backend: Backend, puzzle: string, technique: string, isUnaided: boolean) {
  return backend.transact(async (transaction): Promise<PracticeCount> => {
    const stored = await readCount(transaction, puzzle, technique);
    const count = { ...stored, finished: stored.finished + 1, unaided: stored.unaided + Number(isUnaided) };
    await transaction.put("practice", keyOf(puzzle, technique), count);
    return count;
  });
}

/** Keeps the larger of each number, so that merging a count twice does no harm. Returns true if any was larger. */
export async function mergePractice(transaction: Transaction, given: PracticeCount): Promise<boolean> {
  const { puzzle, technique } = given;
  const stored = await readCount(transaction, puzzle, technique);
  const [finished, unaided] = [Math.max(stored.finished, given.finished), Math.max(stored.unaided, given.unaided)];
  if (finished === stored.finished && unaided === stored.unaided) return false;
  await transaction.put("practice", keyOf(puzzle, technique), { ...stored, finished, unaided });
  return true;
}
