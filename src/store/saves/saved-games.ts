// `SavedGames` is how a front end starts, finds, loads and removes saved games. A method that starts or finds a game
// returns the id of its save. Games that could not be stored stay in memory, and are included everywhere. While a game
// is played, `play/game-saver.ts` saves it through `Autosave`, and `game-storage.ts` writes its rows. The
// gallery loads this file, so whatever needs a game's rules or a hash is imported on demand.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import type { GameData } from "../../core/game/record.ts";
import { unwrap } from "../../core/util/result.ts";
import { Catalogue } from "../collections/catalogue.ts";
import { type LoadedCollection, packId } from "../collections/loaded-collection.ts";
import { randomId } from "../random-id.ts";
import type { LevelPlace, SavedGame, SaveSummary, TimePlayed, Win } from "../row-types.ts";
import { type PlayerActivity, progressIn } from "../scores/progress.ts";
import type { Store } from "../store.ts";
import type { Autosave } from "./autosave.ts";
import { PendingWrites } from "./pending-writes.ts";
import { withHelpFrom } from "./revealed-help.ts";
import { type RescueAreas, SaveTarget } from "./save-target.ts";
import { saveToResume } from "./summary.ts";

export class SavedGames {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly writes = new PendingWrites();
  readonly games: SaveTarget<SavedGame>;
  readonly times: SaveTarget<TimePlayed>;
  /** Returns the name that the titles of the player's solutions give. A front end that knows the name sets this. */
  playerName: () => string = () => "";
  /** The wins that could not be stored. They stay here if their game is removed, and are written with the next save. */
  #unstoredWins: readonly Win[] = [];

  constructor(store: Store, rescueAreas?: RescueAreas) {
    this.store = store;
    this.catalogue = new Catalogue(store);
    this.games = new SaveTarget<SavedGame>({
      writes: this.writes,
      rescue: rescueAreas?.("unsaved"),
      write: (save) => this.#write(save),
      versionOf: ({ summary, basedOn }) => ({ id: summary.id, basedOn }),
    });
    this.times = new SaveTarget<TimePlayed>({
      writes: this.writes,
      rescue: rescueAreas?.("unsaved-time"),
      write: (time) => store.saveTime(time).then(() => time.id),
      versionOf: ({ id }) => ({ id }),
    });
  }

  /** The saves whose latest version is only in memory. */
  get unstored(): SavedGame[] {
    return [...this.games.unstored.values()];
  }

  get unstoredWins(): readonly Win[] {
    return this.#unstoredWins;
  }

  /** Returns the summaries of all saves, the latest first. */
  async listSaves(): Promise<SaveSummary[]> {
    await this.writes.done;
    const stored = (await this.store.summaries()).filter(({ id }) => !this.games.unstored.has(id));
    return [...this.unstored.map(({ summary }) => summary), ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Returns the saves and the ticks, from which the progress in any collection follows. */
  async activity(): Promise<PlayerActivity> {
    const saves = await this.listSaves();
    return { saves, wins: [...(await this.store.wins()), ...this.#unstoredWins.flatMap(({ ticks }) => ticks ?? [])] };
  }

  async loadSave(id: string): Promise<SavedGame | undefined> {
    await this.writes.done;
    return this.games.unstored.get(id) ?? this.store.load(id);
  }

  /** Loads a game that is to be played. Unlike `loadSave`, it adds the help from other games of its level. */
  async loadForPlay(id: string): Promise<SavedGame | undefined> {
    const save = await this.loadSave(id);
    return save && { ...save, session: withHelpFrom(await this.listSaves(), save) };
  }

  /** Works like `Store.save`, but a game that cannot be stored stays in memory, where it can still be played. */
  save(save: SavedGame): Promise<string> {
    return this.games.save(save);
  }

  async #write(save: SavedGame): Promise<string> {
    const wins = [...new Set([...this.#unstoredWins, ...(save.wins ?? [])])];
    try {
      const id = await this.store.save({ ...save, wins });
      this.#unstoredWins = this.#unstoredWins.filter((win) => !wins.includes(win));
      return id;
    } catch (error) {
      this.#unstoredWins = [...new Set([...this.#unstoredWins, ...wins])];
      throw error;
    }
  }

  remove(...ids: string[]): Promise<void> {
    for (const id of ids) this.games.forget(id);
    return this.store.remove(ids);
  }

  /** Removes the save that `autosave` writes, unless another writer has stored a version of it meanwhile. */
  removeOwn(autosave: Autosave<SavedGame>): Promise<void> {
    this.games.forget(autosave.id);
    return this.store.removeOwn(autosave.id, (stamp) => autosave.isOwnVersion(stamp));
  }

  /** Removes games, and returns a function that brings them back. Returns undefined if they were already gone. */
  async removeWithUndo(ids: readonly string[]): Promise<(() => Promise<unknown>) | undefined> {
    const saves = (await Promise.all(ids.map((id) => this.loadSave(id)))).filter((save) => save !== undefined);
    await this.remove(...ids);
    return saves.length > 0 ? () => Promise.all(saves.map((save) => this.save(save))) : undefined;
  }

  /** Converts saves from 0.3.1 or earlier. The puzzles and the converter are loaded only if there are such saves. */
  async upgrade(loadPuzzles: () => Promise<readonly Puzzle[]>): Promise<void> {
    const ids = (await this.store.summaries()).filter(({ levelKey }) => !levelKey).map(({ id }) => id);
    if (ids.length > 0) await (await import("./upgrade.ts")).upgradeSaves(this.store.backend, await loadPuzzles(), ids);
  }

  /** Creates a save for a game. A game that already has moves is marked as loaded, so it cannot set a high score. */
  async startGame(puzzle: Puzzle, data: GameData, title?: string, place?: LevelPlace): Promise<string> {
    const save = (await import("./new-summary.ts")).newSave(puzzle, data, title, place);
    // If this write fails, the save after the first move reports it.
    return this.save(save).catch(() => save.summary.id);
  }

  /** Finds the latest save of the level in a slot, or starts one. Returns undefined if the level is invalid. */
  async openLevel(puzzle: Puzzle, collection: LoadedCollection, index: number): Promise<string | undefined> {
    const entry = collection.entries[index];
    // Saves outlive their collection. If its file is imported again, a newly added level may get the slot of such a
    // save, so an added level must match by its board too.
    const isAdded = collection.source !== undefined && index >= collection.source.entries.length;
    const levelKey =
      isAdded && entry?.ok ? (await import("../level-key.ts")).levelKeyOf(puzzle, entry.value.level) : undefined;
    const saved = (await this.listSaves()).find(
      (save) =>
        save.place?.collection === collection.id &&
        save.place.index === index &&
        (levelKey ?? save.levelKey) === save.levelKey,
    );
    if (saved) return saved.id;
    const place = { collection: collection.id, index, position: collection.order.indexOf(index) };
    return entry?.ok ? this.startGame(puzzle, entry.value, collection.title, place) : undefined;
  }

  /**
   * Opens the first level after that slot that has not been won, and wraps around at the end. If all levels have been
   * won, it opens the next one.
   */
  async openNextLevel(puzzle: Puzzle, collection: LoadedCollection, index = -1): Promise<string | undefined> {
    const progress = progressIn(collection.id, await this.activity());
    const next = collection.order.indexOf(index) + 1;
    const rotated = [...collection.order.slice(next), ...collection.order.slice(0, next)];
    // Checking whether a level is readable may parse it, so that check comes last.
    const isReadable = (one: number) => collection.entries[one].ok;
    const unsolved = rotated.find((one) => one !== index && progress.get(one)?.best === undefined && isReadable(one));
    return this.openLevel(puzzle, collection, unsolved ?? rotated.find(isReadable) ?? -1);
  }

  /**
   * Opens the next level of the collection that `place` is in. Without one, it deals a game with these settings. If the
   * puzzle cannot deal games, it opens a level of the first pack.
   */
  async startNewGame(puzzle: Puzzle, settings: Values, place?: LevelPlace): Promise<string | undefined> {
    const { dealer, packs = [] } = puzzle;
    const current = place && (await this.catalogue.load(puzzle, place.collection));
    const next = current && (await this.openNextLevel(puzzle, current, place.index));
    if (next) return next;
    if (dealer) {
      const chosen = dealer.deal(settings, randomId());
      return this.startGame(puzzle, { level: unwrap(chosen.ok ? chosen : dealer.deal({}, randomId())) });
    }
    const pack = await this.catalogue.load(puzzle, packId(puzzle, packs[0].id));
    return pack && this.openNextLevel(puzzle, pack);
  }

  /** Finds the puzzle's latest game, or starts a new one. */
  async resume(puzzle: Puzzle, settings: Values): Promise<string | undefined> {
    const latest = saveToResume(await this.listSaves(), puzzle.id);
    return latest?.id ?? this.startNewGame(puzzle, settings);
  }

  /** Finds a collection's latest game, or opens its first level that has not been won. */
  async resumeCollection(puzzle: Puzzle, collection: LoadedCollection): Promise<string | undefined> {
    const isInCollection = ({ place }: SaveSummary) =>
      place?.collection === collection.id && collection.order.includes(place.index);
    return (await this.listSaves()).find(isInCollection)?.id ?? this.openNextLevel(puzzle, collection);
  }
}
