// Merges a backup into a store. If a game, a collection or a draft differs between the two, both versions are kept. Of
// high scores, ticks and solutions the better one is kept. Restoring the same backup again adds nothing.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { type GameRecord, isOwnSnapshot } from "../../core/game/record.ts";
import { digest } from "../../core/util/hash.ts";
import type { Backend, Transaction } from "../backends/backend.ts";
import { readEdits } from "../collections/collection-store.ts";
import type { CollectionEdits } from "../collections/edits.ts";
import type { DraftRow, SavedGame, SaveSummary, Win } from "../row-types.ts";
import { mergeResults, mergeScores } from "../scores/high-scores.ts";
import { mergePractice } from "../scores/practice.ts";
import { mergeSolutions, mergeTicks, solutionsKey } from "../scores/wins.ts";
import type { Backup } from "./backup.ts";

/** What happened to one item of the backup. `copy` means that it was added beside a different version of itself. */
type RestoreOutcome = "added" | "copy" | "present";

type RestoreCounts = Readonly<Record<RestoreOutcome, number>>;

/** How many items of each kind a restore has added, has copied, or has found present. */
export interface RestoreTotals {
  readonly games: RestoreCounts;
  readonly collections: RestoreCounts;
  readonly drafts: RestoreCounts;
  readonly ticks: RestoreCounts;
  readonly solutions: RestoreCounts;
  /** High scores count as added if they are new or better. */
  readonly records: RestoreCounts;
  readonly results: RestoreCounts;
  readonly practice: RestoreCounts;
  readonly settings: RestoreCounts;
  /** The backup's settings that were not applied, because the store has other values for them. */
  readonly otherSettings: Backup["settings"];
}

const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A copy's id depends only on what is copied, so a second restore finds the copy that the first one made. */
const copyId = (id: string, content: unknown): string => digest(id + JSON.stringify(content));

const contentOf = ({ arrangement: { order, title, author, notes }, additions }: CollectionEdits) => [
  order,
  title,
  author,
  notes,
  additions,
];

/** Restores one collection. If that makes a copy, it adds the old and the new id to `copies`. */
async function restoreCollection(
  transaction: Transaction,
  given: Backup["collections"][number],
  copies: Map<string, string>,
): Promise<RestoreOutcome> {
  const { collection, content, arrangement, additions } = given;
  const put = async (id: string, title = arrangement.title) => {
    await transaction.put("collections", id, { ...collection, id });
    await transaction.put("files", id, content);
    if (arrangement.revision === 0) return;
    await transaction.put("arrangements", id, { ...arrangement, id, title });
    await transaction.put("additions", id, additions);
  };
  const stored = await transaction.get("collections", collection.id);
  const existing = stored && (await readEdits(transaction, stored));
  if (existing && isEqual(contentOf(existing), contentOf(given))) return "present";
  // A stored collection that nobody has changed can be replaced without loss.
  if (!existing || (existing.arrangement.revision === 0 && arrangement.revision > 0))
    return put(collection.id).then(() => "added");
  if (arrangement.revision === 0) return "present";
  const id = copyId(collection.id, contentOf(given));
  copies.set(collection.id, id);
  if (await transaction.get("collections", id)) return "present";
  return put(id, `${arrangement.title ?? collection.title} (restored)`).then(() => "copy");
}

/** Returns true if undo and redo in `game` can reach every position of `other`, and it has all its snapshots. */
function containsGame(game: GameRecord, other: GameRecord): boolean {
  const [line, otherLine] = [game, other].map(({ moves = [], redo = [] }) => [...moves, ...redo]);
  const { solutions: kept = [] } = game;
  const snapshots = other.solutions?.filter(isOwnSnapshot) ?? [];
  if (!snapshots.every((snapshot) => kept.some((one) => isEqual(one, snapshot)))) return false;
  return isEqual(game.level, other.level) && isEqual(line.slice(0, otherLine.length), otherLine);
}

/** Points a place at the copy of its collection, if there is one. In the original, the slot may hold another level. */
function redirectToCopy<Place extends { collection: string }>(place: Place | undefined, copies: Map<string, string>) {
  const collection = place && copies.get(place.collection);
  return place && collection ? { ...place, collection } : place;
}

/** Restores one save. `saves` are the summaries that the store had before the restore. */
async function restoreSave(
  transaction: Transaction,
  save: SavedGame,
  saves: SaveSummary[],
  copies: Map<string, string>,
): Promise<RestoreOutcome> {
  const { summary, session } = save;
  const place = redirectToCopy(summary.place, copies);
  // The games of an old save become saves of their own, so the store may have this game under another id.
  const isAlike = (other: SaveSummary) =>
    other.place?.collection === place?.collection &&
    (other.id === summary.id || (other.levelKey === summary.levelKey && other.title === summary.title));
  for (const { id } of saves.filter(isAlike)) {
    const existing = await transaction.get("sessions", id);
    if (existing && containsGame(existing.record, session.record)) return "present";
  }
  for (const id of [summary.id, copyId(summary.id, [session, summary.place && copies.get(summary.place.collection)])]) {
    if ((await transaction.get("summaries", id)) && (await transaction.get("sessions", id))) continue;
    await Promise.all([
      transaction.put("summaries", id, { ...summary, id, place }),
      transaction.put("sessions", id, session),
    ]);
    return id === summary.id ? "added" : "copy";
  }
  return "present";
}

/** Restores the wins. It counts ticks by level, and solutions by board. */
async function restoreWins(transaction: Transaction, wins: readonly Win[], copies: Map<string, string>) {
  const [ticks, boards, improved] = [{ added: 0, copy: 0, present: 0 }, new Set<string>(), new Set<string>()];
  for (const win of wins) {
    const row = redirectToCopy(win.ticks, copies);
    const added = row ? await mergeTicks(transaction, row) : 0;
    ticks.added += added;
    ticks.present += Object.keys(row?.ticks ?? {}).length - added;
    if (!win.solutions) continue;
    const board = solutionsKey(win.solutions.puzzle, win.solutions.levelKey);
    boards.add(board);
    if (await mergeSolutions(transaction, win.solutions)) improved.add(board);
  }
  return { ticks, solutions: countsOf(improved.size, [...boards]) };
}

async function restoreDraft(
  transaction: Transaction,
  draft: DraftRow,
  copies: Map<string, string>,
): Promise<RestoreOutcome> {
  for (const id of [draft.id, copyId(draft.id, draft)]) {
    const existing = await transaction.get("drafts", id);
    if (isEqual(existing, draft)) break;
    if (existing) continue;
    await transaction.put("drafts", id, {
      ...draft,
      id,
      ...(draft.place && { place: redirectToCopy(draft.place, copies) }),
    });
    return id === draft.id ? "added" : "copy";
  }
  return "present";
}

async function restoreEach<Item>(
  items: readonly Item[],
  restoreOne: (item: Item) => Promise<RestoreOutcome>,
): Promise<RestoreCounts> {
  const counts = { added: 0, copy: 0, present: 0 };
  for (const item of items) counts[await restoreOne(item)]++;
  return counts;
}

const countsOf = (added: number, all: readonly unknown[]): RestoreCounts => ({
  added,
  copy: 0,
  present: all.length - added,
});

/** Restores a backup in one transaction, so either all of it is restored or none. */
export function restoreBackup(backend: Backend, puzzles: readonly Puzzle[], backup: Backup): Promise<RestoreTotals> {
  return backend.transact(async (transaction) => {
    const copies = new Map<string, string>();
    const saves = await transaction.all("summaries");
    const otherSettings: Backup["settings"][number][] = [];
    return {
      collections: await restoreEach(backup.collections, (one) => restoreCollection(transaction, one, copies)),
      games: await restoreEach(backup.saves, (save) => restoreSave(transaction, save, saves, copies)),
      ...(await restoreWins(transaction, backup.wins, copies)),
      drafts: await restoreEach(backup.drafts, (draft) => restoreDraft(transaction, draft, copies)),
      records: countsOf((await mergeScores(transaction, puzzles, backup.scores)).length, backup.scores),
      results: countsOf(await mergeResults(transaction, backup.results), backup.results),
      practice: await restoreEach(backup.practice, async (count) =>
        (await mergePractice(transaction, count)) ? "added" : "present",
      ),
      settings: await restoreEach(backup.settings, async (setting) => {
        const key = `${setting[0]}.${setting[1]}`;
        const existing = await transaction.get("settings", key);
        if (!existing) return transaction.put("settings", key, setting).then((): RestoreOutcome => "added");
        if (!isEqual(existing, setting)) otherSettings.push(setting);
        return "present";
      }),
      otherSettings,
    };
  });
}
