import type { Contents } from "../core/files/format.ts";
import type { Puzzle } from "../core/puzzle.ts";
import type { Summary } from "../store/store.ts";
import { store } from "./storage.ts";

/** A pack or an opened file, ready to pick levels from. */
export interface Shelf extends Contents {
  readonly id: string;
  readonly title: string;
}

export const packId = (puzzle: Puzzle, pack: string): string => `${puzzle.id}-${pack}`;

const shelves = new Map<string, Promise<Shelf | undefined>>();

async function readShelf(puzzle: Puzzle, id: string): Promise<Shelf | undefined> {
  const pack = puzzle.packs?.find((one) => packId(puzzle, one.id) === id);
  if (pack) {
    const { games, title = pack.id, ...credits } = pack.load();
    return { ...credits, id, title, entries: games.map((value) => ({ ok: true, value })) };
  }
  const stored = await store.loadCollection(id);
  if (!stored) return undefined;
  const { openFile } = await import("../core/files/open.ts");
  const opened = openFile([puzzle], stored.content, stored.collection.file);
  return opened.ok ? { ...opened.value, id, title: stored.collection.title } : undefined;
}

export function loadShelf(puzzle: Puzzle, id: string): Promise<Shelf | undefined> {
  const shelf = shelves.get(id) ?? readShelf(puzzle, id);
  shelves.set(id, shelf);
  return shelf;
}

/** Saves reading a file again that has just been read. */
export function rememberShelf(shelf: Shelf): void {
  shelves.set(shelf.id, Promise.resolve(shelf));
}

/** The ids and titles of a puzzle's packs and opened files. */
export async function listShelves(puzzle: Puzzle): Promise<{ id: string; title: string }[]> {
  const packs = (puzzle.packs ?? []).map((pack) => ({
    id: packId(puzzle, pack.id),
    title: pack.load().title ?? pack.id,
  }));
  return [...packs, ...(await store.collections()).filter((collection) => collection.puzzle === puzzle.id)];
}

export interface Progress {
  readonly best?: number;
  readonly isStarted: boolean;
}

/** By the index of each level that has been opened. */
export function progressIn(collection: string, summaries: readonly Summary[]): Map<number, Progress> {
  const progress = new Map<number, Progress>();
  for (const { place, best, moveCount } of summaries) {
    if (place?.collection !== collection) continue;
    const known = progress.get(place.index);
    const wins = [known?.best, best].filter((moves) => moves !== undefined);
    progress.set(place.index, {
      best: wins.length > 0 ? Math.min(...wins) : undefined,
      isStarted: known?.isStarted || moveCount > 0,
    });
  }
  return progress;
}
