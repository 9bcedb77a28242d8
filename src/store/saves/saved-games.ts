import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import { Game } from "../../core/game/game.ts";
import type { GameData } from "../../core/game/record.ts";
import { HELP } from "../../core/game/record.ts";
import { unwrap } from "../../core/util/result.ts";
import { Catalogue } from "../collections/catalogue.ts";
import type { LoadedCollection } from "../collections/loaded-collection.ts";
import { packId } from "../collections/loaded-collection.ts";
import { levelKeyOf } from "../level-key.ts";
import { randomId } from "../random-id.ts";
import type { Place, Save, Summary, TimePlayed, Win } from "../row-types.ts";
import type { Activity } from "../scores/progress.ts";
import { progressIn } from "../scores/progress.ts";
import type { Store } from "../store.ts";
import type { Autosave } from "./autosave.ts";
import { isDaily } from "./daily.ts";
import { PendingWrites } from "./pending-writes.ts";
import { withHelpFrom } from "./revealed-help.ts";
import type { RescueAreas } from "./save-target.ts";
import { SaveTarget } from "./save-target.ts";
import { isInProgress, newSummary } from "./summary.ts";

/** The puzzle's game to go on with. A daily level stands before the others only while it is under way. */
const saveToResume = (saves: readonly Summary[], puzzle: string): Summary | undefined =>
  saves.find((save) => save.puzzle === puzzle && (!isDaily(save.place) || isInProgress(save)));

/** Starts games and finds saved ones, for any front end. Its methods answer with the id of a save. */
export class SavedGames {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly writes = new PendingWrites();
  readonly games: SaveTarget<Save>;
  readonly times: SaveTarget<TimePlayed>;
  /** The wins of games that could not be stored. They stay here if the game is removed, and go along with the next save. */
  #unstoredWins: readonly Win[] = [];

  constructor(store: Store, rescueAreas?: RescueAreas) {
    this.store = store;
    this.catalogue = new Catalogue(store);
    this.games = new SaveTarget<Save>({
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

  /** Those whose latest version is only in memory. */
  get unstored(): Save[] {
    return [...this.games.unstored.values()];
  }

  get unstoredWins(): readonly Win[] {
    return this.#unstoredWins;
  }

  /** The latest first. */
  async listSaves(): Promise<Summary[]> {
    await this.writes.done;
    const stored = (await this.store.summaries()).filter(({ id }) => !this.games.unstored.has(id));
    return [...this.unstored.map(({ summary }) => summary), ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  async activity(): Promise<Activity> {
    const saves = await this.listSaves();
    return { saves, wins: [...(await this.store.wins()), ...this.#unstoredWins.flatMap(({ ticks }) => ticks ?? [])] };
  }

  async loadSave(id: string): Promise<Save | undefined> {
    await this.writes.done;
    return this.games.unstored.get(id) ?? this.store.load(id);
  }

  /** Loads a game to go on with. Unlike `loadSave`, it adds the help that other games of its level have given. */
  async loadForPlay(id: string): Promise<Save | undefined> {
    const save = await this.loadSave(id);
    return save && { ...save, session: withHelpFrom(await this.listSaves(), save) };
  }

  /** As `Store.save`, but a game that cannot be stored stays in memory, and can be played all the same. */
  save(save: Save): Promise<string> {
    return this.games.save(save);
  }

  async #write(save: Save): Promise<string> {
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
  removeOwn(autosave: Autosave<Save>): Promise<void> {
    this.games.forget(autosave.id);
    return this.store.removeOwn(autosave.id, (stamp) => autosave.knows(stamp));
  }

  /** Removes games, and returns a function that brings them back. Returns nothing if they were gone already. */
  async removeWithUndo(ids: readonly string[]): Promise<(() => Promise<unknown>) | undefined> {
    const saves = (await Promise.all(ids.map((id) => this.loadSave(id)))).filter((save) => save !== undefined);
    await this.remove(...ids);
    return saves.length > 0 ? () => Promise.all(saves.map((save) => this.save(save))) : undefined;
  }

  /** Converts the saves of releases up to 0.3.1. The puzzles and the converter are loaded only if there are any. */
  async upgrade(loadPuzzles: () => Promise<readonly Puzzle[]>): Promise<void> {
    const ids = (await this.store.summaries()).filter(({ levelKey }) => !levelKey).map(({ id }) => id);
    if (ids.length > 0) await (await import("./upgrade.ts")).upgradeSaves(this.store.backend, await loadPuzzles(), ids);
  }

  async startGame(puzzle: Puzzle, data: GameData, title?: string, place?: Place): Promise<string> {
    const game = unwrap(Game.from(puzzle, data));
    if (game.stepCount > 0) game.noteHelp(HELP.loaded);
    const summary = newSummary(puzzle, game, title, place);
    // The first move's save will report a failure.
    return this.save({ summary, session: { record: game.record() } }).catch(() => summary.id);
  }

  /** The level in a slot of a collection, as the player left it. Nothing if it is a bad one. */
  async openLevel(puzzle: Puzzle, collection: LoadedCollection, index: number): Promise<string | undefined> {
    const entry = collection.entries[index];
    // A save outlives the removal of its collection, so a level that is added after a new import may get its slot.
    const isAdded = collection.source !== undefined && index >= collection.source.entries.length;
    const levelKey = isAdded && entry?.ok ? levelKeyOf(puzzle, entry.value.level) : undefined;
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

  /** The next level after that slot that has not been won, going round; once all have, simply the next. */
  async openNextLevel(puzzle: Puzzle, collection: LoadedCollection, index = -1): Promise<string | undefined> {
    const progress = progressIn(collection.id, await this.activity());
    const next = collection.order.indexOf(index) + 1;
    const rotated = [...collection.order.slice(next), ...collection.order.slice(0, next)];
    // Asking whether a level is readable may parse it, so that question comes last.
    const isReadable = (one: number) => collection.entries[one].ok;
    const unsolved = rotated.find((one) => one !== index && progress.get(one)?.best === undefined && isReadable(one));
    return this.openLevel(puzzle, collection, unsolved ?? rotated.find(isReadable) ?? -1);
  }

  /** The next level of the collection at hand; else a game dealt to these settings, or a level of the first pack. */
  async startNewGame(puzzle: Puzzle, settings: Values, place?: Place): Promise<string | undefined> {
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

  /** The puzzle's latest game, or its first. */
  async resume(puzzle: Puzzle, settings: Values): Promise<string | undefined> {
    const latest = saveToResume(await this.listSaves(), puzzle.id);
    return latest?.id ?? this.startNewGame(puzzle, settings);
  }

  /** A collection's latest game, or its first level. */
  async resumeCollection(puzzle: Puzzle, collection: LoadedCollection): Promise<string | undefined> {
    const isInCollection = ({ place }: Summary) =>
      place?.collection === collection.id && collection.order.includes(place.index);
    return (await this.listSaves()).find(isInCollection)?.id ?? this.openNextLevel(puzzle, collection);
  }
}
