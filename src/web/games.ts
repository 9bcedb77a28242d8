// Starts games and finds saved ones. Each function answers with the route of its game.
import { Game } from "../core/game.ts";
import { unwrap } from "../core/problem.ts";
import type { Puzzle } from "../core/puzzle.ts";
import type { GameData } from "../core/record.ts";
import type { SessionData } from "../core/session.ts";
import type { Place, Save, Summary } from "../store/store.ts";
import { whenSaved } from "./autosave.ts";
import { loadShelf, packId, progressIn, type Shelf } from "./collections.ts";
import { playRoute } from "./route.ts";
import { settingsOf } from "./settings.ts";
import { randomId, store } from "./storage.ts";

/** Games that could not be stored, such as when storage is full. They can be played all the same. */
const unstored = new Map<string, Save>();

export async function listSaves(): Promise<Summary[]> {
  await whenSaved();
  return store.summaries();
}

export async function loadSave(id: string): Promise<Save | undefined> {
  await whenSaved();
  return (await store.load(id)) ?? unstored.get(id);
}

export async function startGame(puzzle: Puzzle, data: GameData, title?: string, place?: Place): Promise<string> {
  const game = unwrap(Game.from(puzzle, data));
  const id = randomId();
  const session: SessionData = { record: game.record() };
  const { status, moveCount } = game;
  const summary = {
    id,
    puzzle: puzzle.id,
    title,
    place,
    status,
    moveCount,
    savedAt: Date.now(),
    stamp: { writer: id, revision: 0 },
  };
  await store.save({ summary, session }).catch(() => unstored.set(id, { summary, session }));
  return playRoute(puzzle.id, id);
}

/** A level of a collection, as the player left it. Nothing if it is a bad one. */
export async function openLevel(puzzle: Puzzle, shelf: Shelf, index: number): Promise<string | undefined> {
  const saved = (await listSaves()).find(({ place }) => place?.collection === shelf.id && place.index === index);
  if (saved) return playRoute(puzzle.id, saved.id);
  const entry = shelf.entries[index];
  return entry?.ok ? startGame(puzzle, entry.value, shelf.title, { collection: shelf.id, index }) : undefined;
}

/** The next level after `index` that has not been won, going round; once all have, simply the next. */
export async function openNextLevel(puzzle: Puzzle, shelf: Shelf, index = -1): Promise<string | undefined> {
  const progress = progressIn(shelf.id, await listSaves());
  const playable = [...shelf.entries.keys()].filter((one) => shelf.entries[one].ok);
  const inTurn = [...playable.filter((one) => one > index), ...playable.filter((one) => one < index), index];
  return openLevel(
    puzzle,
    shelf,
    inTurn.find((one) => one !== index && progress.get(one)?.best === undefined) ?? inTurn[0],
  );
}

/** A dealt game, or for a puzzle without a dealer, the next level of the collection at hand or of its first pack. */
export async function startNewGame(puzzle: Puzzle, place?: Place): Promise<string | undefined> {
  const { dealer, packs = [] } = puzzle;
  if (dealer && !place) {
    const chosen = dealer.deal(settingsOf(puzzle.id), randomId());
    return startGame(puzzle, { level: unwrap(chosen.ok ? chosen : dealer.deal({}, randomId())) });
  }
  const shelf = await loadShelf(puzzle, place?.collection ?? packId(puzzle, packs[0].id));
  return shelf && openNextLevel(puzzle, shelf, place?.index);
}

/** The puzzle's latest game, or its first. */
export async function resume(puzzle: Puzzle): Promise<string | undefined> {
  const latest = (await listSaves()).find((summary) => summary.puzzle === puzzle.id);
  return latest ? playRoute(puzzle.id, latest.id) : startNewGame(puzzle);
}

/** What to call a save in a list or a heading. */
export const nameOfSave = ({ title, place }: Pick<Summary, "title" | "place">): string | undefined =>
  place ? `Level ${place.index + 1} · ${title}` : title;
