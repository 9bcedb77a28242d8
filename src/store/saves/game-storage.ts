// Reads, writes and removes the rows of saved games. A save is two rows with the same id: a summary in the area
// `summaries`, and the game's record in the area `sessions`. Each function here runs inside a transaction of `Store`.
import type { Transaction } from "../backends/backend.ts";
import type { SavedGame, SaveSummary, TimePlayed } from "../row-types.ts";
import { mergeWins, tickAt } from "../scores/wins.ts";
import { passOnHelp } from "./revealed-help.ts";
import { isSameStamp, writeVersion } from "./versioned-write.ts";

/** Gives each summary the present title of its collection, and its level's present position there. */
async function withCurrentPositions(
  transaction: Transaction,
  summaries: readonly SaveSummary[],
): Promise<SaveSummary[]> {
  const arrangements = new Map((await transaction.all("arrangements")).map((one) => [one.id, one]));
  return summaries.map((summary) => {
    const { place } = summary;
    const arrangement = place && arrangements.get(place.collection);
    if (!arrangement) return summary;
    const { title = summary.title, order } = arrangement;
    return { ...summary, title, place: { ...place, position: order.indexOf(place.index) } };
  });
}

/** Returns the summaries of all saves, the latest first. */
export async function readSummaries(transaction: Transaction): Promise<SaveSummary[]> {
  const all = await withCurrentPositions(transaction, await transaction.all("summaries"));
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

export async function readGame(transaction: Transaction, id: string): Promise<SavedGame | undefined> {
  const summary = await transaction.get("summaries", id);
  const session = await transaction.get("sessions", id);
  if (summary && session) return { summary: (await withCurrentPositions(transaction, [summary]))[0], session };
  // A summary without a record means that the back end has set the record aside as damaged.
  if (summary) await transaction.delete("summaries", id);
  return undefined;
}

/**
 * Opening an edited file moves saves to a new collection. The writer of a game that was open at that moment still knows
 * the old collection. This keeps its save in the new one, and repeats its ticks there.
 */
async function followMovedSave(transaction: Transaction, save: SavedGame): Promise<SavedGame> {
  const { summary, wins = [] } = save;
  const from = summary.place;
  const stored = from && (await transaction.get("summaries", summary.id));
  const to = stored?.levelKey === summary.levelKey ? stored?.place : undefined;
  if (!from || !to || to.collection === from.collection) return save;
  const movedWins = wins.flatMap(({ ticks }) => {
    const tick = ticks?.collection === from.collection && ticks.ticks[from.index];
    return tick ? [{ ticks: tickAt(to, tick) }] : [];
  });
  return { ...save, summary: { ...summary, title: stored?.title, place: to }, wins: [...wins, ...movedWins] };
}

/** Writes a game and its wins, and returns the game's id. That is the id of a copy if another writer has changed it. */
export async function writeGame(transaction: Transaction, save: SavedGame): Promise<string> {
  const { summary, session, basedOn, wins = [] } = await followMovedSave(transaction, save);
  await mergeWins(transaction, wins);
  return writeVersion(transaction, "summaries", { ...summary, basedOn }, (id) =>
    Promise.all([transaction.put("summaries", id, { ...summary, id }), transaction.put("sessions", id, session)]),
  );
}

/** Raises the time played in one version of a save. The stamp stays, so no other writer is forced into a copy. */
export async function writeTimePlayed(transaction: Transaction, { id, stamp, elapsedMs }: TimePlayed): Promise<void> {
  const summary = await transaction.get("summaries", id);
  const session = await transaction.get("sessions", id);
  if (!session || !isSameStamp(stamp, summary?.stamp) || elapsedMs <= (session.record.elapsedMs ?? 0)) return;
  await transaction.put("sessions", id, { ...session, record: { ...session.record, elapsedMs } });
}

/** Removes saves. The help that they have given stays known to other games of their levels. */
export async function removeGames(transaction: Transaction, ids: readonly string[]): Promise<void> {
  await passOnHelp(transaction, ids);
  await Promise.all(ids.flatMap((id) => [transaction.delete("summaries", id), transaction.delete("sessions", id)]));
}
