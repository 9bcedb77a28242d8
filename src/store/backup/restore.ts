// Merges a backup into a store. Where the two differ, both versions are kept.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { GameRecord, SessionData } from "../../core/game/record.ts";
import { digest } from "../../core/util/hash.ts";
import type { Backend, Transaction } from "../backends/backend.ts";
import { editsOf } from "../collections/collection-store.ts";
import type { Edits } from "../collections/edits.ts";
import type { Draft, Save, StoredCollection, Summary, Win } from "../row-types.ts";
import { mergeResults, mergeScores } from "../scores/high-scores.ts";
import { mergeSolutions, mergeTicks, solutionsKey } from "../scores/wins.ts";
import type { Backup } from "./backup.ts";

/** What became of one thing in the backup. A `copy` stands beside a different version that was already there. */
type Fate = "added" | "copy" | "present";

export type Tally = Readonly<Record<Fate, number>>;

export interface Restored {
  readonly games: Tally;
  readonly collections: Tally;
  readonly drafts: Tally;
  readonly ticks: Tally;
  readonly solutions: Tally;
  /** Added are those that are new or better. */
  readonly records: Tally;
  readonly results: Tally;
  readonly settings: Tally;
  /** The backup's values for settings that have others here, which stay. */
  readonly otherSettings: Backup["settings"];
}

const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** It depends only on what is copied, so a second restore finds the first one's copy. */
const copyId = (id: string, content: unknown): string => digest(id + JSON.stringify(content));

const substanceOf = ({ arrangement: { order, title, author, notes }, additions }: Edits) => [
  order,
  title,
  author,
  notes,
  additions,
];

/** Notes in `copies` the new id of a collection that had to be copied. */
async function restoreCollection(
  data: Transaction,
  given: Backup["collections"][number],
  copies: Map<string, string>,
): Promise<Fate> {
  const { collection, content, arrangement, additions } = given;
  const put = async (id: string, title = arrangement.title) => {
    await data.put("collections", id, { ...collection, id });
    await data.put("files", id, content);
    if (arrangement.revision === 0) return;
    await data.put("arrangements", id, { ...arrangement, id, title });
    await data.put("additions", id, additions);
  };
  const stored = (await data.get("collections", collection.id)) as StoredCollection | undefined;
  const here = stored && (await editsOf(data, stored));
  if (here && isEqual(substanceOf(here), substanceOf(given))) return "present";
  // A file that nobody has changed has nothing to lose.
  if (!here || (here.arrangement.revision === 0 && arrangement.revision > 0))
    return put(collection.id).then(() => "added");
  if (arrangement.revision === 0) return "present";
  const id = copyId(collection.id, substanceOf(given));
  copies.set(collection.id, id);
  if (await data.get("collections", id)) return "present";
  return put(id, `${arrangement.title ?? collection.title} (restored)`).then(() => "copy");
}

/** Whether undo or redo in one game reaches every position of another. */
function reaches(game: GameRecord, other: GameRecord): boolean {
  const [line, otherLine] = [game, other].map(({ moves = [], redo = [] }) => [...moves, ...redo]);
  return isEqual(game.level, other.level) && isEqual(line.slice(0, otherLine.length), otherLine);
}

/** A slot means one level in the backup's collection, and may mean another in the one that was here. */
function followed<Place extends { collection: string }>(place: Place | undefined, copies: Map<string, string>) {
  const collection = place && copies.get(place.collection);
  return place && collection ? { ...place, collection } : place;
}

/** `saves` are those that were here before the restore. */
async function restoreSave(
  data: Transaction,
  save: Save,
  saves: Summary[],
  copies: Map<string, string>,
): Promise<Fate> {
  const { summary, session } = save;
  const place = followed(summary.place, copies);
  // An earlier game of an old save is now a save of its own, so the same game may be here under another id.
  const isAlike = (other: Summary) =>
    other.place?.collection === place?.collection &&
    (other.id === summary.id || (other.levelKey === summary.levelKey && other.title === summary.title));
  for (const { id } of saves.filter(isAlike)) {
    const here = (await data.get("sessions", id)) as SessionData | undefined;
    if (here && reaches(here.record, session.record)) return "present";
  }
  for (const id of [summary.id, copyId(summary.id, [session, summary.place && copies.get(summary.place.collection)])]) {
    if ((await data.get("summaries", id)) && (await data.get("sessions", id))) continue;
    await Promise.all([data.put("summaries", id, { ...summary, id, place }), data.put("sessions", id, session)]);
    return id === summary.id ? "added" : "copy";
  }
  return "present";
}

/** Counts ticks by level, and solutions by board. */
async function restoreWins(data: Transaction, wins: readonly Win[], copies: Map<string, string>) {
  const [ticks, boards, improved] = [{ added: 0, copy: 0, present: 0 }, new Set<string>(), new Set<string>()];
  for (const win of wins) {
    const row = followed(win.ticks, copies);
    const added = row ? await mergeTicks(data, row) : 0;
    ticks.added += added;
    ticks.present += Object.keys(row?.ticks ?? {}).length - added;
    if (!win.solutions) continue;
    const board = solutionsKey(win.solutions.puzzle, win.solutions.levelKey);
    boards.add(board);
    if (await mergeSolutions(data, win.solutions)) improved.add(board);
  }
  return { ticks, solutions: outOf(improved.size, [...boards]) };
}

async function restoreDraft(data: Transaction, draft: Draft, copies: Map<string, string>): Promise<Fate> {
  for (const id of [draft.id, copyId(draft.id, draft)]) {
    const here = await data.get("drafts", id);
    if (isEqual(here, draft)) break;
    if (here) continue;
    await data.put("drafts", id, { ...draft, id, ...(draft.place && { place: followed(draft.place, copies) }) });
    return id === draft.id ? "added" : "copy";
  }
  return "present";
}

async function tally<Item>(items: readonly Item[], restoreOne: (item: Item) => Promise<Fate>): Promise<Tally> {
  const counts = { added: 0, copy: 0, present: 0 };
  for (const item of items) counts[await restoreOne(item)]++;
  return counts;
}

const outOf = (added: number, all: readonly unknown[]): Tally => ({ added, copy: 0, present: all.length - added });

/** All of it is restored, or none. */
export function restore(backend: Backend, puzzles: readonly Puzzle[], backup: Backup): Promise<Restored> {
  return backend.transact(async (data) => {
    const copies = new Map<string, string>();
    const saves = (await data.all("summaries")) as Summary[];
    const otherSettings: Backup["settings"][number][] = [];
    return {
      collections: await tally(backup.collections, (one) => restoreCollection(data, one, copies)),
      games: await tally(backup.saves, (save) => restoreSave(data, save, saves, copies)),
      ...(await restoreWins(data, backup.wins, copies)),
      drafts: await tally(backup.drafts, (draft) => restoreDraft(data, draft, copies)),
      records: outOf((await mergeScores(data, puzzles, backup.scores)).length, backup.scores),
      results: outOf(await mergeResults(data, backup.results), backup.results),
      settings: await tally(backup.settings, async (setting) => {
        const key = `${setting[0]}.${setting[1]}`;
        const here = await data.get("settings", key);
        if (!here) return data.put("settings", key, setting).then((): Fate => "added");
        if (!isEqual(here, setting)) otherSettings.push(setting);
        return "present";
      }),
      otherSettings,
    };
  });
}
